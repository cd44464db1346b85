#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic.hpp"

namespace tamakaze {

/// A value in a JSON file, which knows its place. Asking for what it is not throws a Fault that shows that place.
class JsonValue {
public:
    enum class Kind : std::uint8_t { Null, Boolean, Number, Text, Array, Object };

    Kind kind() const { return kind_; }

    bool boolean() const;
    double number() const;
    std::int64_t whole(std::int64_t lowest, std::int64_t highest) const;
    int integer(int lowest = INT32_MIN, int highest = INT32_MAX) const {
        return static_cast<int>(whole(lowest, highest));
    }
    const std::string& text() const;
    /// 0xAARRGGBB, from `#RRGGBB` or `#AARRGGBB`.
    std::uint32_t color() const;
    /// Which of the names the text is.
    std::size_t oneOf(std::span<const std::string_view> names) const;

    std::span<const JsonValue> elements() const;
    /// The same, if there are exactly so many.
    std::span<const JsonValue> elements(std::size_t count) const;

    /// Of an object, in the file's order.
    std::span<const JsonValue> keys() const;
    std::span<const JsonValue> values() const;
    const JsonValue* find(std::string_view key) const;
    const JsonValue& operator[](std::string_view key) const;
    /// Refuses any other key.
    void allowOnly(std::initializer_list<std::string_view> known) const;

    /// These read a member that may be missing.
    bool boolean(std::string_view key, bool otherwise) const;
    double number(std::string_view key, double otherwise) const;
    int integer(std::string_view key, int otherwise, int lowest, int highest = INT32_MAX) const;
    std::string text(std::string_view key) const;
    std::span<const JsonValue> elements(std::string_view key) const;

    Diagnostic diagnose(std::string message) const;
    [[noreturn]] void fail(std::string message) const { throw Fault(diagnose(std::move(message))); }

    /// Runs `work`, and gives this place to a Fault that has none.
    template <class Work>
    auto placing(Work work) const {
        try {
            return work();
        } catch (const Fault& fault) {
            if (!fault.diagnostic.where.path.empty()) throw;
            Diagnostic placed = diagnose(fault.diagnostic.message);
            placed.notes = fault.diagnostic.notes;
            throw Fault(placed);
        }
    }

private:
    friend class JsonFile;

    struct Parts {
        std::string text;
        std::vector<JsonValue> keys, values;
    };

    void require(Kind wanted) const;

    const class JsonFile* file_ = nullptr;
    std::unique_ptr<Parts> parts_;
    double number_ = 0;
    std::uint32_t offset_ = 0;
    Kind kind_ = Kind::Null;
};

class JsonFile {
public:
    /// Throws a Fault at the first thing that is not JSON, or at a key that an object has twice.
    JsonFile(std::string name, std::string utf8);
    JsonFile(const JsonFile&) = delete;
    JsonFile& operator=(const JsonFile&) = delete;

    const JsonValue& root() const { return root_; }

    const std::string path, text;

private:
    class Builder;

    JsonValue root_;
};

}  // namespace tamakaze
