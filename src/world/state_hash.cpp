#define XXH_INLINE_ALL
#include <xxhash.h>

#include <array>
#include <bit>

#include "world/field.hpp"

namespace tamakaze {
namespace {

/// Raised whenever the list below changes, along with the number in the key of a replay's hashes.
constexpr int listVersion = 1;

/// Hashes numbers in batches. Every NaN counts as one value, since its sign and payload depend on the processor.
class Digest {
public:
    explicit Digest(std::uint64_t seed) : hash_(seed) {}

    template <class... Numbers>
    void add(Numbers... numbers) {
        if (count_ + sizeof...(numbers) > batch_.size()) flush();
        ((batch_[count_++] = bitsOf(numbers)), ...);
    }

    std::uint64_t flush() { return hash_ = XXH3_64bits_withSeed(batch_.data(), std::exchange(count_, 0) * 8, hash_); }

private:
    static std::uint64_t bitsOf(double number) {
        return number == number ? std::bit_cast<std::uint64_t>(number) : ~0ULL;
    }
    static std::uint64_t bitsOf(auto number) { return static_cast<std::uint64_t>(number); }

    std::array<std::uint64_t, 512> batch_{};
    std::size_t count_ = 0;
    std::uint64_t hash_;
};

}  // namespace

std::uint64_t Field::stateHash(std::uint64_t chainedTo) const {
    Digest digest(chainedTo);
    digest.add(listVersion, random.seed(), random.draws(), tally.score, tally.graze, tally.points);
    if (player) {
        const PlayerStock& stock = player->stock;
        digest.add(playerPosition().x, playerPosition().y, player->state, player->invincibility);
        digest.add(stock.life, stock.spells, stock.power, stock.rebirthFrames);
    }
    forEachRow(flag::anyShot | flag::item, everywhere,
               [&](Row row) { digest.add(rows.flags[row] & (flag::anyShot | flag::item), rows.x[row], rows.y[row]); });
    for (const Enemy* enemy : enemies_) {
        if (!enemy->deleted) digest.add(rows.x[rowOf(*enemy)], rows.y[rowOf(*enemy)], enemy->life);
    }
    return digest.flush();
}

}  // namespace tamakaze
