#pragma once

#include <string>
#include <vector>

namespace mangala::live {

/// The rows of a QR code of a short text, with its light margin. True is dark.
std::vector<std::vector<bool>> qr_modules(const std::string& text);

}  // namespace mangala::live
