#include <array>
#include <stdexcept>

#include "assets/effect_loader.hpp"
#include "assets/fonts.hpp"
#include "assets/image.hpp"
#include "assets/sound.hpp"
#include "assets/text_layout.hpp"
#include "base/text.hpp"
#include "engine/input_script.hpp"
#include "files/encoding.hpp"
#include "formats/archive.hpp"
#include "formats/def_file.hpp"
#include "formats/mqo.hpp"
#include "formats/replay.hpp"
#include "formats/saved_area.hpp"
#include "formats/script_header.hpp"
#include "formats/sheet.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/targets/attempt.hpp"
#include "world/pose.hpp"

namespace tamakaze::fuzz {
namespace {

/// Larger ones are within the limits, and only slow.
constexpr int mostPixels = 1 << 18;

void poseModel(const ElemModel& model) {
    std::vector<Transform> bones;
    for (const auto& [name, animation] : model.skeleton.animations) {
        for (const int frame : {-1, 0, 7, INT32_MAX}) pose(model.skeleton, animation, frame, bones);
    }
    for (const Skin& skin : model.skins) {
        for (const auto& triangle : skin.triangles) {
            for (const std::size_t corner : triangle) {
                for (const auto& weight : skin.vertices.at(corner).weights)
                    static_cast<void>(model.skeleton.bones.at(weight.bone));
            }
        }
    }
}

void layOut(std::string_view text) {
    static Fonts fonts;
    TextLayout layout;
    layOutText(toUtf16(text.substr(0, 100)), {.maxWidth = 200, .alignment = Alignment::Center}, fonts, layout);
}

/// What was read must be read again, unchanged, once it has been written.
template <class Read, class Write>
void roundTrip(std::string_view bytes, Read read, Write write) {
    std::string written;
    attempt([&] { written = write(read("file", bytes)); });
    if (!written.empty() && write(read("file", written)) != written) throw std::logic_error("it was written anew");
}

}  // namespace

void texts(std::string_view bytes) {
    const std::string text = decodeText(bytes);
    QuietReporter reporter;
    Color delayColor;
    attempt([&] { parseDefFile("file", text, reporter); });
    attempt([&] { parseScriptHeader("file", text); });
    attempt([&] { parseShotSheet("file", text, delayColor, reporter); });
    attempt([&] { parseItemSheet("file", text, reporter); });
    if (const std::optional<SheetKind> kind = sheetKindOf(text)) {
        const auto measure = [](const std::string& /*path*/) { return Size{64, 64}; };
        reviewSheet(*kind, "file", text, measure, reporter);
    }
    attempt([&] { InputScript("file", text).heldAt(1); });
    attempt([&] { parseMqo("file", text); });
    attempt([&] { poseModel(parseElem("file", text)); });
    attempt([&] { layOut(text); });
}

void effects(std::string_view bytes) {
    attempt([&] { loadEffect("file", decodeText(bytes)); });
}

void binaries(std::string_view bytes) {
    const ArchiveBytes archive = [&](std::size_t offset, std::size_t size) {
        return std::string(bytes.substr(std::min(offset, bytes.size()), size));
    };
    attempt([&] {
        for (const ArchiveEntry& entry : readArchiveTable(archive)) attempt([&] { unpack(archive, entry); });
    });
    roundTrip(bytes, readSavedArea, writeSavedArea);
    roundTrip(bytes, readReplay, writeReplay);
    attempt([&] {
        if (const Size size = measureImage(bytes); size.width * size.height <= mostPixels)
            resampledToPowersOfTwo(decodeImage(bytes));
    });
    attempt([&] {
        const Sound sound{std::string(bytes)};
        SoundDecoder decoder(sound);
        std::array<StereoFrame, 256> frames;
        decoder.read(frames);
        decoder.seek(sound.frameCount() / 2);
        decoder.read(frames);
    });
}

}  // namespace tamakaze::fuzz
