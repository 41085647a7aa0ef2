#include "net/site.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <boost/beast/websocket/rfc6455.hpp>

#include "base/stable_hash.hpp"

namespace mangala::net {
namespace {

namespace http = boost::beast::http;

std::string gzipped(const std::string& text) {
  constexpr int with_gzip_header = 16;
  z_stream stream{};
  deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + with_gzip_header,
               MAX_MEM_LEVEL, Z_DEFAULT_STRATEGY);
  std::string packed(deflateBound(&stream, text.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(text.data());
  stream.avail_in = static_cast<uInt>(text.size());
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, Z_FINISH);
  packed.resize(stream.total_out);
  deflateEnd(&stream);
  return packed;
}

WebResponse bare_response(http::status status) {
  WebResponse response(status, 11);
  response.keep_alive(false);
  response.set("X-Content-Type-Options", "nosniff");
  response.set("X-Frame-Options", "DENY");
  response.set("Referrer-Policy", "no-referrer");
  if (status != http::status::not_modified) {
    response.content_length(0);
  }
  return response;
}

/// Another name is that of a site which has pointed it here, to reach the class from outside.
bool is_own_host(const std::string& host, const boost::asio::ip::tcp::endpoint& local) {
  const std::string port = local.port() == 80 ? "" : ":" + std::to_string(local.port());
  return host == local.address().to_string() + port ||
         (local.address().is_loopback() && host == "localhost" + port);
}

bool is_page_path(std::string path) {
  path = path.substr(0, path.find('?'));
  return path.starts_with('/') && path.find_first_not_of("0123456789/") == std::string::npos;
}

}  // namespace

Site::Site(std::string page, std::string socket_path)
    : page_(std::move(page)),
      gzipped_(gzipped(page_)),
      tag_("W/\"" + stable_hash(page_) + '"'),
      socket_path_(std::move(socket_path)) {}

std::optional<WebResponse> Site::respond(const WebRequest& request,
                                         const boost::asio::ip::tcp::endpoint& local) const {
  const std::string host(request[http::field::host]);
  // Only a browser sends an origin, and only a browser can be misled by another site.
  const bool is_foreign =
      request.count(http::field::origin) > 0 && request[http::field::origin] != "http://" + host;
  if (!is_own_host(host, local) || is_foreign) {
    return bare_response(http::status::forbidden);
  }
  if (request.method() != http::verb::get && request.method() != http::verb::head) {
    return bare_response(http::status::method_not_allowed);
  }
  if (request.target() == socket_path_ && boost::beast::websocket::is_upgrade(request)) {
    return std::nullopt;
  }
  return is_page_path(std::string(request.target())) ? page_for(request)
                                                     : bare_response(http::status::not_found);
}

WebResponse Site::page_for(const WebRequest& request) const {
  const bool is_cached = request[http::field::if_none_match] == tag_;
  WebResponse response = bare_response(is_cached ? http::status::not_modified : http::status::ok);
  response.set(http::field::etag, tag_);
  response.set(http::field::cache_control, "max-age=43200");
  response.set(http::field::vary, "Accept-Encoding");
  if (is_cached) {
    return response;
  }
  const bool takes_gzip = http::ext_list(request[http::field::accept_encoding]).exists("gzip");
  const std::string& body = takes_gzip ? gzipped_ : page_;
  response.set(http::field::content_type, "text/html; charset=utf-8");
  if (takes_gzip) {
    response.set(http::field::content_encoding, "gzip");
  }
  response.content_length(body.size());
  if (request.method() == http::verb::get) {
    response.body() = {body.data(), body.size()};
  }
  return response;
}

}  // namespace mangala::net
