#include "assets/sound.hpp"

#include <fmt/core.h>
#include <sndfile.h>

#include <algorithm>
#include <vector>

#include "base/diagnostic.hpp"
#include "base/limits.hpp"

namespace tamakaze {
namespace {

constexpr std::size_t largestShortWav = 1 << 20;
constexpr int longestShortSeconds = 2;

/// An MP3 block borrows bits from those before it. Without decoding them first, a loop would start with a gap.
constexpr std::int64_t mp3RunUp = 16 * 1152;

/// Bytes in memory, as a file for libsndfile.
struct Cursor {
    std::string_view bytes;
    sf_count_t at = 0;

    static Cursor& of(void* self) { return *static_cast<Cursor*>(self); }
    static sf_count_t size(void* self) { return std::ssize(of(self).bytes); }
    static sf_count_t tell(void* self) { return of(self).at; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t from = whence == SEEK_CUR ? tell(self) : whence == SEEK_END ? size(self) : 0;
        return of(self).at = from + std::clamp(offset, -from, size(self) - from);
    }

    static sf_count_t read(void* out, sf_count_t count, void* self) {
        const auto copied = static_cast<sf_count_t>(of(self).bytes.copy(static_cast<char*>(out), count, tell(self)));
        of(self).at += copied;
        return copied;
    }
};

}  // namespace

struct SoundDecoder::File {
    explicit File(std::string_view bytes) : cursor{bytes} {
        SF_VIRTUAL_IO io{Cursor::size, Cursor::seek, Cursor::read, nullptr, Cursor::tell};
        handle = sf_open_virtual(&io, SFM_READ, &info, &cursor);
    }
    File(const File&) = delete;
    ~File() {
        if (handle) sf_close(handle);
    }

    Cursor cursor;
    SF_INFO info{};
    SNDFILE* handle = nullptr;
    std::vector<float> samples;
};

Sound::Sound(std::string bytes) : bytes_(std::move(bytes)) {
    const SoundDecoder::File file(bytes_);
    if (!file.handle) throw Fault("it is damaged, or is not WAV, Ogg or MP3");
    framesPerSecond_ = file.info.samplerate;
    frameCount_ = file.info.frames;
    if (framesPerSecond_ > limits::soundFramesPerSecond) {
        throw Fault(fmt::format("its sample rate is above the limit of {} Hz", limits::soundFramesPerSecond));
    }
    const bool isWav = (file.info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_WAV;
    isShort_ = (isWav && bytes_.size() < largestShortWav) || frameCount_ <= longestShortSeconds * framesPerSecond_;
}

SoundDecoder::SoundDecoder(const Sound& sound) : file_(std::make_unique<File>(sound.bytes())) {}

SoundDecoder::~SoundDecoder() = default;

void SoundDecoder::seek(std::int64_t frame) {
    const bool isMp3 = (file_->info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG;
    const sf_count_t runUp = isMp3 ? std::min(frame, mp3RunUp) : 0;
    sf_seek(file_->handle, frame - runUp, SEEK_SET);
    file_->samples.resize(runUp * file_->info.channels);
    sf_readf_float(file_->handle, file_->samples.data(), runUp);
}

std::size_t SoundDecoder::read(std::span<StereoFrame> frames) {
    const int channels = file_->info.channels;
    file_->samples.resize(frames.size() * channels);
    const sf_count_t count =
        std::max<sf_count_t>(0, sf_readf_float(file_->handle, file_->samples.data(), std::ssize(frames)));
    for (sf_count_t i = 0; i < count; ++i) {
        const float* frame = &file_->samples[i * channels];
        frames[i] = {frame[0], frame[channels > 1 ? 1 : 0]};
    }
    return count;
}

struct WavWriter::File {
    Fault fault() const { return Fault(fmt::format("cannot write the sound: {}", sf_strerror(handle.get()))); }

    std::unique_ptr<SNDFILE, decltype(&sf_close)> handle;
};

WavWriter::WavWriter(const std::string& path, int framesPerSecond) {
    SF_INFO info{.samplerate = framesPerSecond, .channels = 2, .format = SF_FORMAT_WAV | SF_FORMAT_PCM_16};
    file_ = std::make_unique<File>(File{{sf_open(path.c_str(), SFM_WRITE, &info), sf_close}});
    if (!file_->handle) throw file_->fault();
}

WavWriter::~WavWriter() = default;

void WavWriter::write(std::span<const std::int16_t> samples) {
    const sf_count_t count = std::ssize(samples);
    if (sf_write_short(file_->handle.get(), samples.data(), count) != count) throw file_->fault();
}

}  // namespace tamakaze
