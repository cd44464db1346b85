#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace tamakaze {

static_assert(std::endian::native == std::endian::little, "ph3's files are read and written as they lie in memory");

/// Takes plain values from the front of some bytes. Throws a Fault at their end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    std::string_view take(std::size_t size);

    template <class T>
    T take() {
        T value;
        std::memcpy(&value, take(sizeof(T)).data(), sizeof(T));
        return value;
    }

    /// An i32 count of things that follow, each of at least `leastSize` bytes.
    std::size_t takeCount(std::size_t leastSize = 1);

private:
    std::string_view rest_;
};

template <class T>
std::string_view bytesOf(const T& value) {
    return {reinterpret_cast<const char*>(&value), sizeof(T)};
}

/// ph3's container for saves, replays and settings: typed entries by name.
/// Reading throws a Fault, with no place, for damaged bytes and for an entry that is missing or too short.
class Record {
public:
    enum class Type : std::int8_t { Raw = -1, Boolean = 1, Integer, Float, Double, Cp932Text, Record, Utf16Text };

    static Record read(std::string_view bytes);
    std::string write() const;

    bool has(std::string_view key) const;
    std::vector<std::string> keysOf(Type type) const;

    std::string_view bytes(std::string_view key) const { return entry(key).data; }
    std::string text(std::string_view key) const;
    Record record(std::string_view key) const { return read(bytes(key)); }

    template <class T>
    T get(std::string_view key) const {
        return ByteReader(bytes(key)).take<T>();
    }

    /// A list is two entries: its elements, raw, and their count.
    template <class T>
    std::vector<T> list(std::string_view key, std::string_view countKey) const {
        ByteReader reader(bytes(key));
        std::vector<T> elements;
        for (auto count = get<std::uint32_t>(countKey); count > 0; --count) elements.push_back(reader.take<T>());
        return elements;
    }

    void setRaw(std::string_view key, std::string_view data) { set(key, Type::Raw, data); }
    void setInteger(std::string_view key, std::int32_t number) { set(key, Type::Integer, bytesOf(number)); }
    void setDouble(std::string_view key, double number) { set(key, Type::Double, bytesOf(number)); }
    void setText(std::string_view key, std::string_view text);
    void setRecord(std::string_view key, const Record& inner) { set(key, Type::Record, inner.write()); }

    template <class T>
    void setList(std::string_view key, std::string_view countKey, const std::vector<T>& elements) {
        setRaw(key, {reinterpret_cast<const char*>(elements.data()), elements.size() * sizeof(T)});
        setInteger(countKey, static_cast<std::int32_t>(elements.size()));
    }

private:
    struct Entry {
        Type type;
        std::string data;
    };

    const Entry& entry(std::string_view key) const;
    void set(std::string_view key, Type type, std::string_view data);

    std::map<std::string, Entry, std::less<>> entries_;
};

/// Runs `read`, and turns a Fault of it into one that says which file, a `kind`, is damaged.
template <class Read>
auto readingFile(const std::string& path, std::string_view kind, Read read) {
    try {
        return read();
    } catch (const Fault& fault) {
        throw Fault({.where = {path}, .message = "cannot read this " + std::string(kind) + ": " + fault.what()});
    }
}

}  // namespace tamakaze
