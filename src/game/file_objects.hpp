#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/encoding.hpp"
#include "world/object.hpp"

namespace tamakaze {

class GameFolder;
class Reporter;

/// `GameFolder::write`, with a failure turned into a warning and false, since a game plays on without its save.
bool tryWriting(GameFolder& folder, Reporter& reporter, std::string_view path, std::string_view bytes);

struct FileObject : Object {
    static constexpr bool holds(ObjectKind kind) {
        return kind == ObjectKind::TextFile || kind == ObjectKind::BinaryFile;
    }

    /// False, and closed, if the file is missing. Throws a Fault if it cannot be read.
    virtual bool open(const GameFolder& folder, std::string_view path);

    bool isOpen = false;
    std::string bytes;  ///< As read, or as stored so far.
};

class TextFile : public FileObject {
public:
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::TextFile; }

    bool open(const GameFolder& folder, std::string_view path) override;

    /// ph3 empties the file here. We wait until it is stored or closed, so that a crash in between loses nothing.
    bool openToWrite(GameFolder& folder, Reporter& reporter, std::string_view path);

    /// ph3 quirk: a second call adds all the lines again, and a file opened for reading succeeds unchanged.
    bool store();

    void onRemove(World& /*world*/) override { close(); }

    /// Counted from 1. Empty outside the file.
    std::string_view line(int number) const;

    std::vector<std::string> lines;

private:
    void close();

    GameFolder* folder_ = nullptr;  ///< Set while it is open for writing.
    Reporter* reporter_ = nullptr;
    std::string path_;
    std::string storedText_;
    bool awaitsEmptying_ = false;
};

struct BinaryFile : FileObject {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::BinaryFile; }

    bool open(const GameFolder& folder, std::string_view path) override;

    /// The next bytes. Throws a Fault at the file's end.
    std::string_view take(int count);

    /// Of so many bytes, the text before the first NUL.
    std::string takeText(int count);

    std::size_t position = 0;
    bool bigEndian = false;
    Encoding encoding = Encoding::Cp932;
};

}  // namespace tamakaze
