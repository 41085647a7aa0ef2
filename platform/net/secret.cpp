#include "net/secret.hpp"

#include <sodium.h>

#include <stdexcept>
#include <vector>

namespace mangala::net {
namespace {

void start_sodium() {
  if (sodium_init() < 0) {
    throw std::runtime_error("libsodium cannot start");
  }
}

std::string as_hex(const std::vector<unsigned char>& bytes) {
  std::string hex(2 * bytes.size(), '0');
  sodium_bin2hex(hex.data(), hex.size() + 1, bytes.data(), bytes.size());
  return hex;
}

}  // namespace

std::string random_hex(std::size_t bytes) {
  start_sodium();
  std::vector<unsigned char> random(bytes);
  randombytes_buf(random.data(), random.size());
  return as_hex(random);
}

std::string random_digits(std::size_t count) {
  start_sodium();
  std::string digits;
  while (digits.size() < count) {
    digits += std::to_string(randombytes_uniform(10));
  }
  return digits;
}

std::string digest_of(std::string_view secret) {
  start_sodium();
  std::vector<unsigned char> digest(crypto_generichash_BYTES);
  crypto_generichash(digest.data(), digest.size(),
                     reinterpret_cast<const unsigned char*>(secret.data()), secret.size(), nullptr,
                     0);
  return as_hex(digest);
}

}  // namespace mangala::net
