#include "platform/sealed_file.hpp"

#include <bit>
#include <cstring>

#include "platform/file_calls.hpp"
#include "platform/files.hpp"

namespace mangala {
namespace {

using file_calls::File;

/// Every step is reversible, so a change to any one word changes the sum.
std::uint64_t checksum_of(std::span<const std::uint8_t> bytes) {
  const auto mixed = [](std::uint64_t sum, std::uint64_t word) {
    return std::rotl((sum ^ word) * 0x9E3779B97F4A7C15U, 29);
  };
  std::uint64_t sum = bytes.size();
  for (; bytes.size() >= sizeof sum; bytes = bytes.subspan(sizeof sum)) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes.data(), sizeof word);
    sum = mixed(sum, word);
  }
  for (const std::uint8_t byte : bytes) {
    sum = mixed(sum, byte);
  }
  return sum;
}

/// Null unless the file starts with the label.
File open_after_label(const SealedFile& sealed) {
  File file(file_calls::open_to_read(sealed.path));
  std::string first_line(sealed.label.size() + 1, '\0');
  if (!file || std::fread(first_line.data(), first_line.size(), 1, file.get()) != 1 ||
      first_line != sealed.label + '\n') {
    return nullptr;
  }
  return file;
}

std::string_view raw_bytes(const void* data, std::size_t size) {
  return {static_cast<const char*>(data), size};
}

}  // namespace

void SealedFile::write(std::span<const std::uint8_t> bytes) const {
  const std::uint64_t checksum = checksum_of(bytes);
  write_pieces_atomically(path, {label, "\n", raw_bytes(bytes.data(), bytes.size()),
                                 raw_bytes(&checksum, sizeof checksum)});
}

std::optional<std::size_t> SealedFile::size() const {
  const std::size_t around = label.size() + 1 + sizeof(std::uint64_t);
  std::error_code failure;
  const std::uintmax_t whole = std::filesystem::file_size(path, failure);
  if (failure || whole < around || !open_after_label(*this)) {
    return std::nullopt;
  }
  return static_cast<std::size_t>(whole) - around;
}

bool SealedFile::read(std::span<std::uint8_t> bytes) const {
  if (size() != bytes.size()) {
    return false;
  }
  const File file = open_after_label(*this);
  std::uint64_t checksum = 0;
  return file && std::fread(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
         std::fread(&checksum, sizeof checksum, 1, file.get()) == 1 &&
         checksum == checksum_of(bytes);
}

}  // namespace mangala
