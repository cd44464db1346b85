#include "formats/record.hpp"

#include <fmt/core.h>

#include "base/encoding.hpp"

namespace tamakaze {
namespace {

constexpr std::size_t smallestEntry = 9;

/// Undoes `encodeText`. No CP932 text starts with the bytes of the mark.
std::string decodeKey(std::string_view bytes) {
    if (bytes.starts_with(byteOrderMark)) return decode(bytes.substr(byteOrderMark.size()), Encoding::Utf8);
    return decode(bytes, Encoding::Cp932);
}

void appendCounted(std::string& out, std::string_view bytes) {
    out.append(bytesOf(static_cast<std::int32_t>(bytes.size()))).append(bytes);
}

}  // namespace

std::string_view ByteReader::take(std::size_t size) {
    if (size > rest_.size()) throw Fault("its data ends too early");
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return taken;
}

std::size_t ByteReader::takeCount(std::size_t leastSize) {
    const std::size_t count = take<std::uint32_t>();
    if (count > rest_.size() / leastSize) throw Fault("its data ends too early");
    return count;
}

Record Record::read(std::string_view bytes) {
    Record record;
    ByteReader reader(bytes);
    for (std::size_t count = reader.takeCount(smallestEntry); count > 0; --count) {
        const auto type = reader.take<Type>();
        const std::string key = decodeKey(reader.take(reader.takeCount()));
        record.set(key, type, reader.take(reader.takeCount()));
    }
    return record;
}

std::string Record::write() const {
    std::string out(bytesOf(static_cast<std::int32_t>(entries_.size())));
    std::map<std::string, const Entry*> byStoredKey;  // Which is the order that they have in a file.
    for (const auto& [key, entry] : entries_) byStoredKey.emplace_hint(byStoredKey.end(), encodeText(key), &entry);
    for (const auto& [key, entry] : byStoredKey) {
        out += bytesOf(entry->type);
        appendCounted(out, key);
        appendCounted(out, entry->data);
    }
    return out;
}

bool Record::has(std::string_view key) const { return entries_.contains(key); }

std::vector<std::string> Record::keysOf(Type type) const {
    std::vector<std::string> keys;
    for (const auto& [key, entry] : entries_) {
        if (entry.type == type) keys.push_back(key);
    }
    return keys;
}

std::string Record::text(std::string_view key) const {
    const auto& [type, data] = entry(key);
    return decode(data, type == Type::Cp932Text ? Encoding::Cp932 : Encoding::Utf16Le);
}

void Record::setText(std::string_view key, std::string_view text) {
    set(key, Type::Utf16Text, encode(text, Encoding::Utf16Le));
}

const Record::Entry& Record::entry(std::string_view key) const {
    const auto found = entries_.find(key);
    if (found == entries_.end()) throw Fault(fmt::format("it has no entry '{}'", key));
    return found->second;
}

void Record::set(std::string_view key, Type type, std::string_view data) {
    entries_[std::string(key)] = {type, std::string(data)};
}

}  // namespace tamakaze
