// A module of a few kilobytes that unpacks the rest of a page, since no browser reads LZMA.

#include <LzmaDec.h>

#include <cstdlib>

/// Reads what `xz --format=lzma` writes. False unless that fills `whole` exactly.
extern "C" bool unpack(const Byte* packed, SizeT packed_size, Byte* whole, SizeT whole_size) {
  constexpr SizeT header_size = LZMA_PROPS_SIZE + sizeof(UInt64);
  ISzAlloc allocator{[](void*, SizeT size) { return std::malloc(size); },
                     [](void*, void* memory) {
                       std::free(memory);
                     }};
  SizeT read = packed_size - header_size;
  SizeT written = whole_size;
  ELzmaStatus status{};
  return LzmaDecode(whole, &written, packed + header_size, &read, packed, LZMA_PROPS_SIZE,
                    LZMA_FINISH_END, &status, &allocator) == SZ_OK &&
         written == whole_size;
}
