#include "level/tiled_cells.hpp"

#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace foothold::detail::level {
namespace {

using Cells = std::vector<std::uint32_t>;
using Bytes = std::vector<unsigned char>;

constexpr std::string_view blanks = " \t\r\n";

[[noreturn]] void failOnCount(const Item& chunk, std::size_t count, std::size_t found) {
  chunk.fail(found > count ? fmt::format("it has more tiles than the {} that its size needs", count)
                           : fmt::format("it has {} tiles, but its size needs {}", found, count));
}

Cells cellsOfCsv(const Item& chunk, std::string_view text, std::size_t count) {
  Cells cells;
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); at != end && cells.size() <= count;) {
    if (*at == ',' || blanks.find(*at) != std::string_view::npos) {
      ++at;
      continue;
    }
    const auto [next, error] = std::from_chars(at, end, cells.emplace_back());
    if (error != std::errc{})
      chunk.fail(fmt::format("tile {} is no tile number: {}", cells.size(),
                             quote(text.substr(static_cast<std::size_t>(at - text.data()), 12))));
    at = next;
  }
  return cells;
}

Cells cellsOfList(const Item& chunk, const Json& list) {
  Cells cells;
  cells.reserve(list.size());
  for (const Json& cell : list) {
    if (!cell.is_number_unsigned() || cell.get<std::uint64_t>() > 0xFFFF'FFFFU)
      chunk.fail(fmt::format("tile {} is no tile number", cells.size() + 1));
    cells.push_back(cell.get<std::uint32_t>());
  }
  return cells;
}

Bytes bytesOfBase64(const Item& chunk, std::string_view text) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  Bytes bytes;
  std::size_t bits = 0;
  unsigned bitCount = 0;
  for (const char letter : text) {
    const std::size_t digit = digits.find(letter);
    if (digit == std::string_view::npos) {
      if (letter != '=' && blanks.find(letter) == std::string_view::npos)
        chunk.fail("its data is not base64");
      continue;
    }
    bits = (bits << 6U) | digit;
    if ((bitCount += 6) >= 8) bytes.push_back(static_cast<unsigned char>(bits >> (bitCount -= 8)));
  }
  return bytes;
}

// Each gets room for one tile more than it should need, so a bomb stops there.
Bytes inflated(const Item& chunk, Bytes packed, std::size_t room) {
  Bytes bytes(room);
  z_stream stream{};
  stream.next_in = packed.data();
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = bytes.data();
  stream.avail_out = static_cast<uInt>(room);
  constexpr int zlibOrGzip = MAX_WBITS + 32;
  const bool isWhole =
      inflateInit2(&stream, zlibOrGzip) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  if (!isWhole && stream.avail_out > 0) chunk.fail("its compressed data is damaged or cut off");
  bytes.resize(stream.total_out);
  return bytes;
}

Bytes unzstd(const Item& chunk, const Bytes& packed, std::size_t room) {
  Bytes bytes(room);
  const std::size_t size = ZSTD_decompress(bytes.data(), room, packed.data(), packed.size());
  if (ZSTD_isError(size) != 0)
    chunk.fail(
        fmt::format("its compressed data is damaged, cut off or too long: {}", ZSTD_getErrorName(size)));
  bytes.resize(size);
  return bytes;
}

Cells cellsOfBase64(const Item& chunk, std::string_view text, const std::string& compression,
                    std::size_t count) {
  Bytes bytes = bytesOfBase64(chunk, text);
  if (compression == "zlib" || compression == "gzip") {
    bytes = inflated(chunk, std::move(bytes), 4 * (count + 1));
  } else if (compression == "zstd") {
    bytes = unzstd(chunk, bytes, 4 * (count + 1));
  } else if (!compression.empty()) {
    chunk.fail(fmt::format("its compression is {}, but must be zlib, gzip or zstd", quote(compression)));
  }
  Cells cells(bytes.size() / 4);
  for (std::size_t i = 0; i < 4 * cells.size(); ++i) cells[i / 4] |= std::uint32_t{bytes[i]} << (8 * (i % 4));
  return cells;
}

}  // namespace

Cells decodeCells(const Item& layer, const Item& chunk, std::size_t count) {
  const std::string encoding = layer.text("encoding");
  if (!encoding.empty() && encoding != "csv" && encoding != "base64")
    layer.fail(fmt::format("its encoding is {}, but must be csv or base64", quote(encoding)));
  const Json* const data = chunk.find("data");
  Cells cells;
  if (data != nullptr && data->is_string()) {
    const auto& text = data->get_ref<const std::string&>();
    cells = encoding == "base64" ? cellsOfBase64(chunk, text, layer.text("compression"), count)
                                 : cellsOfCsv(chunk, text, count);
  } else {
    cells = cellsOfList(chunk, chunk.list("data"));
  }
  if (cells.size() != count) failOnCount(chunk, count, cells.size());
  return cells;
}

}  // namespace foothold::detail::level
