#include "formats/archive.hpp"

#include <fmt/core.h>
#include <zlib.h>

#include <optional>

#include "base/encoding.hpp"
#include "base/limits.hpp"
#include "formats/record.hpp"

namespace tamakaze {
namespace {

constexpr std::string_view signature = "ArchiveFile";
constexpr std::size_t headSize = signature.size() + 9;

/// Deflate cannot shrink anything further than this, so a size that claims more costs no memory.
constexpr std::size_t bestCompression = 1032;

/// Nothing if the stream is damaged, or holds more than `mostBytes`.
std::optional<std::string> inflated(std::string_view stream, std::size_t mostBytes) {
    std::string bytes(std::min(mostBytes, stream.size() * bestCompression), '\0');
    uLongf size = bytes.size();
    const auto* source = reinterpret_cast<const Bytef*>(stream.data());
    if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size, source, stream.size()) != Z_OK) return std::nullopt;
    bytes.resize(size);
    return bytes;
}

std::string takeText(ByteReader& reader) { return decode(reader.take(2 * reader.takeCount(2)), Encoding::Utf16Le); }

ArchiveEntry readEntry(std::string_view bytes) {
    ByteReader reader(bytes);
    ArchiveEntry entry{takeText(reader),
                       takeText(reader),
                       reader.take<std::uint32_t>() != 0,
                       reader.take<std::uint32_t>(),
                       reader.take<std::uint32_t>(),
                       reader.take<std::uint32_t>()};
    if (!entry.isCompressed) entry.storedSize = entry.size;
    return entry;
}

}  // namespace

bool isArchive(const ArchiveBytes& file) { return file(0, signature.size()) == signature; }

std::vector<ArchiveEntry> readArchiveTable(const ArchiveBytes& archive) {
    const std::string start = archive(0, headSize);
    ByteReader head(start);
    head.take(signature.size());
    const auto count = head.take<std::uint32_t>();
    const bool isCompressed = head.take<std::uint8_t>() != 0;
    const std::size_t storedSize = head.take<std::uint32_t>();

    constexpr std::size_t most = limits::archiveTableBytes;
    const std::optional<std::string> table =
        isCompressed ? inflated(archive(headSize, std::min(storedSize, most)), most) : archive(headSize, most);
    if (!table)
        throw Fault(fmt::format("its list of files is damaged, or larger than the limit of {} MiB", most >> 20));
    ByteReader reader(*table);
    std::vector<ArchiveEntry> entries;
    while (entries.size() < count) entries.push_back(readEntry(reader.take(reader.takeCount())));
    return entries;
}

std::string writeArchiveTable(const std::vector<ArchiveEntry>& entries) {
    const auto word = [](std::size_t number) {
        if (number > INT32_MAX) throw Fault("a ph3 archive holds at most 2 GiB");
        return std::string(bytesOf(static_cast<std::uint32_t>(number)));
    };
    const auto text = [&](const std::string& name) {
        const std::string units = encode(name, Encoding::Utf16Le);
        return word(units.size() / 2) + units;
    };
    std::string table = std::string(signature) + word(entries.size()) + '\0' + word(0);
    for (const ArchiveEntry& entry : entries) {
        const std::string row = text(entry.folder) + text(entry.name) + word(entry.isCompressed) + word(entry.size) +
                                word(entry.isCompressed ? entry.storedSize : 0) + word(entry.offset);
        table += word(row.size()) + row;
    }
    return table;
}

std::string packFile(std::string bytes, ArchiveEntry& entry) {
    entry.size = bytes.size();
    std::string stream(bytes.size() - bytes.size() / 10, '\0');  // A smaller gain is not worth the time to unpack.
    uLongf size = stream.size();
    entry.isCompressed = compress(reinterpret_cast<Bytef*>(stream.data()), &size,
                                  reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) == Z_OK;
    if (entry.isCompressed) bytes = stream.substr(0, size);
    entry.storedSize = bytes.size();
    return bytes;
}

std::string unpack(const ArchiveBytes& archive, const ArchiveEntry& entry) {
    if (std::max(entry.size, entry.storedSize) > limits::unpackedBytes) {
        throw Fault(fmt::format("unpacked, the file is larger than the limit of {} MiB", limits::unpackedBytes >> 20));
    }
    std::optional<std::string> bytes = archive(entry.offset, entry.storedSize);
    if (entry.isCompressed) bytes = inflated(*bytes, entry.size);
    if (!bytes || bytes->size() != entry.size) throw Fault("the file's copy in its archive is damaged");
    return std::move(*bytes);
}

}  // namespace tamakaze
