#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>

namespace tamakaze {

/// A WAV, Ogg or MP3 file, still encoded: loading music costs no decoding. A frame is one sample of each channel.
class Sound {
public:
    /// Throws a Fault for what is no sound.
    explicit Sound(std::string bytes);

    const std::string& bytes() const { return bytes_; }
    int framesPerSecond() const { return framesPerSecond_; }
    std::int64_t frameCount() const { return frameCount_; }

    /// Whether ph3 holds it whole, as it does an effect, or streams it.
    bool isShort() const { return isShort_; }

private:
    std::string bytes_;
    std::int64_t frameCount_ = 0;
    int framesPerSecond_ = 0;
    bool isShort_ = false;
};

struct StereoFrame {
    float left = 0, right = 0;

    friend bool operator==(StereoFrame, StereoFrame) = default;
};

/// Decodes a sound, which must outlive it, piece by piece. Each decoder may be on a thread of its own.
class SoundDecoder {
public:
    explicit SoundDecoder(const Sound& sound);
    ~SoundDecoder();

    void seek(std::int64_t frame);

    /// Gives the count of frames read, which is less than asked at the end, or where the file is damaged.
    std::size_t read(std::span<StereoFrame> frames);

private:
    friend Sound;
    struct File;
    std::unique_ptr<File> file_;
};

/// Writes a stereo WAV file on disk, piece by piece. Both members throw a Fault if it cannot be written.
class WavWriter {
public:
    WavWriter(const std::string& path, int framesPerSecond);
    ~WavWriter();

    /// Left and right in turn.
    void write(std::span<const std::int16_t> samples);

private:
    struct File;
    std::unique_ptr<File> file_;
};

}  // namespace tamakaze
