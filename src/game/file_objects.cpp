#include "game/file_objects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "base/diagnostic.hpp"
#include "files/encoding.hpp"
#include "files/game_folder.hpp"

namespace tamakaze {

bool tryWriting(GameFolder& folder, Reporter& reporter, std::string_view path, std::string_view bytes) {
    try {
        folder.write(path, bytes);
        return true;
    } catch (Fault& fault) {
        fault.diagnostic.severity = Severity::Warning;
        reporter.report(fault.diagnostic);
        return false;
    }
}

bool FileObject::open(const GameFolder& folder, std::string_view path) {
    if (folder.isPacked(path)) return false;  // ph3 quirk: file objects do not see into archives.
    std::optional<std::string> found = folder.read(path);
    isOpen = found.has_value();
    bytes = std::move(found).value_or("");
    return isOpen;
}

bool TextFile::open(const GameFolder& folder, std::string_view path) {
    close();
    lines.clear();
    if (!FileObject::open(folder, path)) return false;
    if (bytes.size() > limits::textFileBytes) {
        throw Fault(fmt::format("a text file may have {} MiB at most", limits::textFileBytes >> 20));
    }
    const std::string text = decodeText(bytes);
    // A final line break starts one more line, which is empty.
    for (std::size_t start = 0; !text.empty() && start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of("\r\n", start), text.size());
        lines.push_back(text.substr(start, end - start));
        start = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    }
    return true;
}

bool TextFile::openToWrite(GameFolder& folder, Reporter& reporter, std::string_view path) {
    close();
    // Writing back what is there tells whether the file can be written.
    const std::string old = folder.read(path).value_or("");
    isOpen = tryWriting(folder, reporter, path, old);
    if (!isOpen) return false;
    folder_ = &folder;
    reporter_ = &reporter;
    path_ = path;
    awaitsEmptying_ = !old.empty();
    return true;
}

bool TextFile::store() {
    if (!folder_) return isOpen;
    std::string text = storedText_;
    for (const std::string& each : lines) text.append(&each == &lines.front() ? "" : "\r\n").append(each);
    std::string encoded = encodeText(text);
    awaitsEmptying_ = false;
    if (!tryWriting(*folder_, *reporter_, path_, encoded)) return false;
    storedText_ = std::move(text);
    bytes = std::move(encoded);
    return true;
}

void TextFile::close() {
    if (std::exchange(awaitsEmptying_, false)) tryWriting(*folder_, *reporter_, path_, "");
    folder_ = nullptr;
    isOpen = false;
    bytes.clear();
    storedText_.clear();
}

std::string_view TextFile::line(int number) const {
    return number >= 1 && number <= std::ssize(lines) ? std::string_view(lines[number - 1]) : "";
}

bool BinaryFile::open(const GameFolder& folder, std::string_view path) {
    position = 0;
    return FileObject::open(folder, path);
}

std::string_view BinaryFile::take(int count) {
    if (!isOpen) throw Fault("this file object has no open file");
    if (count < 0 || static_cast<std::size_t>(count) > bytes.size() - position) {
        throw Fault(fmt::format("cannot read {} bytes at position {} of a file of {}", count, position, bytes.size()));
    }
    return std::string_view(bytes).substr(std::exchange(position, position + count), count);
}

std::string BinaryFile::takeText(int count) {
    const bool wide = encoding == Encoding::Utf16Le || encoding == Encoding::Utf16Be;
    const std::string text = decode(take(count).substr(0, wide ? count / 2 * 2 : count), encoding);
    return text.substr(0, text.find('\0'));
}

}  // namespace tamakaze
