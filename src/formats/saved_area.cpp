#include "formats/saved_area.hpp"

#include <fmt/core.h>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/record.hpp"

namespace tamakaze {
namespace {

constexpr std::string_view signature = "RecordBufferFile";
constexpr std::size_t smallestValue = 5;

enum class SavedKind : std::int32_t { Real, Char, Boolean, Array };

void checkDepth(std::size_t depth) {
    if (depth > limits::arrayNesting)
        throw Fault(fmt::format("arrays are nested more than {} deep", limits::arrayNesting));
}

/// Arrays that share their parts can hold more than memory could, and a file past the limit could not be loaded.
void checkSize(std::size_t bytes) {
    if (bytes > limits::fileBytes / 2)
        throw Fault(fmt::format("a save may hold {} MiB at most", limits::fileBytes >> 21));
}

Value takeValue(ByteReader& reader, std::size_t depth) {
    switch (reader.take<SavedKind>()) {
        case SavedKind::Real: return Value(reader.take<double>());
        case SavedKind::Char: return Value::character(reader.take<char16_t>());
        case SavedKind::Boolean: return Value::boolean(reader.take<char>() != 0);
        case SavedKind::Array: break;
        default: throw Fault("it holds a value of an unknown kind");
    }
    checkDepth(depth + 1);
    std::vector<Value> elements;
    for (std::size_t count = reader.takeCount(smallestValue); count > 0; --count) {
        elements.push_back(takeValue(reader, depth + 1));
        if (elements.back().kind() != elements.front().kind()) throw Fault("it holds an array of mixed kinds");
    }
    return Value::array(elements);
}

void append(std::string& out, const Value& value, std::size_t depth) {
    switch (value.kind()) {
        case Value::Kind::Char: out.append(bytesOf(SavedKind::Char)).append(bytesOf(value.unit())); return;
        case Value::Kind::Boolean: out.append(bytesOf(SavedKind::Boolean)).append(bytesOf(value.toBoolean())); return;
        case Value::Kind::Array: break;
        default: out.append(bytesOf(SavedKind::Real)).append(bytesOf(value.toReal())); return;
    }
    checkDepth(depth + 1);
    checkSize(out.size() + value.size() * smallestValue);
    out.append(bytesOf(SavedKind::Array)).append(bytesOf(static_cast<std::int32_t>(value.size())));
    for (std::size_t i = 0; i < value.size(); ++i) append(out, value.at(i), depth + 1);
}

}  // namespace

bool isSavedArea(std::string_view bytes) { return bytes.starts_with(signature); }

ValueMap readSavedArea(const std::string& path, std::string_view bytes) {
    return readingFile(path, "save", [&] {
        if (!isSavedArea(bytes)) throw Fault("it is not in ph3's format");
        return areaOfRecord(Record::read(bytes.substr(signature.size())));
    });
}

std::string writeSavedArea(const ValueMap& area) { return std::string(signature) + recordOfArea(area).write(); }

ValueMap areaOfRecord(const Record& record) {
    // The `_size` entries are not needed, and a value whose own key ends so may have replaced one.
    ValueMap area;
    for (const std::string& key : record.keysOf(Record::Type::Raw)) {
        ByteReader reader(record.bytes(key));
        const Value value = takeValue(reader, 0);
        // ph3 quirk: an empty array loads as void.
        area[toUtf16(key)] = value.isArray() && value.size() == 0 ? Value() : value;
    }
    return area;
}

Record recordOfArea(const ValueMap& area) {
    Record record;
    std::size_t total = 0;
    for (const std::u16string& key : area.sortedKeys()) {
        const Value& value = *area.find(key);
        if (value.isVoid()) continue;
        std::string bytes;
        append(bytes, value, 0);
        checkSize(total += bytes.size() + 6 * key.size());
        record.setRaw(toUtf8(key), bytes);
        record.setInteger(toUtf8(key) + "_size", static_cast<std::int32_t>(bytes.size()));
    }
    return record;
}

}  // namespace tamakaze
