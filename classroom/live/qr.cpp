#include "classroom/live/qr.hpp"

#include <qrcodegen.hpp>

namespace mangala::live {

std::vector<std::vector<bool>> qr_modules(const std::string& text) {
  constexpr int margin = 4;
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
  std::vector<std::vector<bool>> rows;
  for (int y = -margin; y < code.getSize() + margin; ++y) {
    std::vector<bool>& row = rows.emplace_back();
    for (int x = -margin; x < code.getSize() + margin; ++x) {
      row.push_back(code.getModule(x, y));
    }
  }
  return rows;
}

}  // namespace mangala::live
