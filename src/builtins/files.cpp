#include <algorithm>
#include <array>
#include <bit>

#include "builtins/areas.hpp"
#include "builtins/context.hpp"
#include "game/archives.hpp"
#include "game/file_objects.hpp"
#include "game/game.hpp"
#include "world/world.hpp"

namespace tamakaze::builtins {

/// Null for an id that is dead, or of another kind.
template <std::derived_from<FileObject> File>
struct Argument<File*> {
    static File* from(script::Host& host, ObjectId id) { return scriptOf(host).world.find<File>(id); }
};

namespace {

constexpr int bigEndian = 1;
constexpr int codeUtf8 = 65001, codeUtf16Le = 65002, codeUtf16Be = 65003;

ObjectId create(Script& script, int type) {
    const auto is = [&](ObjectKind kind) { return type == static_cast<int>(kind); };
    if (is(ObjectKind::TextFile)) return script.world.create<TextFile>(ObjectKind::TextFile, script.id).id;
    if (is(ObjectKind::BinaryFile)) return script.world.create<BinaryFile>(ObjectKind::BinaryFile, script.id).id;
    return noObject;
}

/// ph3 quirk: the answer is a real, but for a dead id.
Value store(FileObject* file) {
    if (!file) return Value::boolean(false);
    return Value(TextFile::holds(file->kind) && static_cast<TextFile*>(file)->store() ? 1.0 : 0.0);
}

/// ph3 quirk: each piece loses its last character.
std::vector<std::u16string> splitLine(TextFile* file, int number, std::u16string_view separators) {
    if (!file) return {};
    std::vector<std::u16string> pieces = split(toUtf16(file->line(number)), separators);
    for (std::u16string& piece : pieces) piece.pop_back();
    return pieces;
}

void setCharacterCode(BinaryFile* file, int code) {
    if (!file) return;
    switch (code) {
        case codeUtf8: file->encoding = Encoding::Utf8; break;
        case codeUtf16Le: file->encoding = Encoding::Utf16Le; break;
        case codeUtf16Be: file->encoding = Encoding::Utf16Be; break;
        default: file->encoding = Encoding::Cp932; break;
    }
}

template <class Number, int ifDead = -1>
double readNumber(BinaryFile* file) {
    if (!file) return ifDead;
    std::array<char, sizeof(Number)> bytes{};
    file->take(sizeof(Number)).copy(bytes.data(), bytes.size());
    if (file->bigEndian) std::ranges::reverse(bytes);
    return static_cast<double>(std::bit_cast<Number>(bytes));
}

bool addArchiveFile(Game& game, std::string_view path) {
    game.assets.forgetMissing();
    return addArchive(game.folder, path, game.reporter);
}

void bindTextFiles(const Binder& api) {
    api.bind<[](TextFile* file) { return file ? file->lines.size() : 0; }>("ObjFileT_GetLineCount(file)");
    api.bind<[](TextFile* file, int number) { return file ? file->line(number) : ""; }>(
        "ObjFileT_GetLineText(file, line)");
    api.bind<splitLine>("ObjFileT_SplitLineText(file, line, separators)");
    api.bind<[](TextFile* file, std::string_view text) {
        if (file) file->lines.emplace_back(text);
    }>("ObjFileT_AddLine(file, text)");
    api.bind<[](TextFile* file) {
        if (file) file->lines.clear();
    }>("ObjFileT_ClearLine(file)");
}

void bindBinaryFiles(const Binder& api) {
    api.constant("ENDIAN_LITTLE", 0);
    api.constant("ENDIAN_BIG", bigEndian);
    api.constant("CODE_ACP", 0);
    api.constant("CODE_UTF8", codeUtf8);
    api.constant("CODE_UTF16LE", codeUtf16Le);
    api.constant("CODE_UTF16BE", codeUtf16Be);

    api.bind<[](BinaryFile* file, int order) {
        if (file) file->bigEndian = order == bigEndian;
    }>("ObjFileB_SetByteOrder(file, order)");
    api.bind<setCharacterCode>("ObjFileB_SetCharacterCode(file, code)");
    api.bind<[](BinaryFile* file) { return file ? static_cast<double>(file->position) : -1; }>(
        "ObjFileB_GetPointer(file)");
    api.bind<[](BinaryFile* file, int position) {
        if (file) file->position = std::clamp<std::ptrdiff_t>(position, 0, std::ssize(file->bytes));
    }>("ObjFileB_Seek(file, position)");
    api.bind<[](BinaryFile* file) { return file ? Value::boolean(file->take(1)[0] != 0) : Value(-1.0); }>(
        "ObjFileB_ReadBoolean(file)");
    api.bind<readNumber<std::int8_t>>("ObjFileB_ReadByte(file)");
    api.bind<readNumber<std::int16_t, 0>>("ObjFileB_ReadShort(file)");
    api.bind<readNumber<std::int32_t>>("ObjFileB_ReadInteger(file)");
    api.bind<readNumber<std::int64_t>>("ObjFileB_ReadLong(file)");
    api.bind<readNumber<float>>("ObjFileB_ReadFloat(file)");
    api.bind<readNumber<double>>("ObjFileB_ReadDouble(file)");
    api.bind<[](BinaryFile* file, int size) { return file ? file->takeText(size) : ""; }>(
        "ObjFileB_ReadString(file, size)");
}

}  // namespace

void bindFiles(const Binder& api) {
    api.bind<addArchiveFile>("AddArchiveFile(path)");
    api.bind<create>("ObjFile_Create(type)");
    api.bind<[](Game& game, FileObject* file, std::string_view path) { return file && file->open(game.folder, path); }>(
        "ObjFile_Open(file, path)");
    api.bind<[](Game& game, TextFile* file, std::string_view path) {
        return file && file->openToWrite(game.folder, game.reporter, path);
    }>("ObjFile_OpenNW(file, path)");
    api.bind<store>("ObjFile_Store(file)");
    api.bind<[](FileObject* file) { return file ? file->bytes.size() : 0; }>("ObjFile_GetSize(file)");
    bindTextFiles(api);
    bindBinaryFiles(api);
}

}  // namespace tamakaze::builtins
