#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tamakaze {

/// The bytes of a mono, 16-bit WAV file.
inline std::string wavOf(const std::vector<std::int16_t>& samples, std::uint32_t framesPerSecond = 44100) {
    const auto word = [](std::uint32_t number) { return std::string(reinterpret_cast<const char*>(&number), 4); };
    const std::string data(reinterpret_cast<const char*>(samples.data()), 2 * samples.size());
    return "RIFF" + word(36 + data.size()) + "WAVEfmt " + word(16) + word(0x0001'0001) + word(framesPerSecond) +
           word(2 * framesPerSecond) + word(0x0010'0002) + "data" + word(data.size()) + data;
}

}  // namespace tamakaze
