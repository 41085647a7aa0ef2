#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/http.hpp>
#include <optional>
#include <string>

namespace mangala::net {

using WebRequest = boost::beast::http::request<boost::beast::http::empty_body>;
using WebResponse = boost::beast::http::response<boost::beast::http::span_body<const char>>;

/// What the server says to each HTTP request.
class Site {
 public:
  Site(std::string page, std::string socket_path);

  /// Empty if the request may become a WebSocket. A response lasts as long as the site.
  [[nodiscard]] std::optional<WebResponse> respond(
      const WebRequest& request, const boost::asio::ip::tcp::endpoint& local) const;

 private:
  [[nodiscard]] WebResponse page_for(const WebRequest& request) const;

  std::string page_;
  std::string gzipped_;
  std::string tag_;
  std::string socket_path_;
};

}  // namespace mangala::net
