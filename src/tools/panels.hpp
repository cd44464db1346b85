#pragma once

#include <array>
#include <deque>
#include <map>
#include <string>
#include <unordered_map>

#include "game/game.hpp"

// The inspector's pages, which only read.
namespace tamakaze {

/// Learns where objects are made and where time goes, from the calls of built-ins.
class ScriptTrace final : public script::Tracer {
public:
    struct Cost {
        double seconds = 0;
        int calls = 0;
    };

    /// Call it after each tick.
    void endTick(const Game& game);
    /// For when the game is gone, and its files with it.
    void forget() { *this = {}; }

    /// Null unless it saw that object of the stage being made.
    const script::Site* originOf(ObjectId object) const;
    /// For each tick of the last second, the dearest first.
    const std::vector<std::pair<std::string, Cost>>& lines() const { return lines_; }

private:
    void runBegins() override { lastCall_ = stopwatchSeconds(); }
    void called(script::Host& host, const script::Builtin& native, script::Site site, const Value& result) override;

    const Stage* stage_ = nullptr;
    std::unordered_map<ObjectId, script::Site> origins_;
    std::map<script::Site, Cost> costs_;
    std::vector<std::pair<std::string, Cost>> lines_;
    double lastCall_ = 0;
    int ticks_ = 0;
};

/// The milliseconds that each of the last frames took, by phase.
class FrameTimes {
public:
    static constexpr std::array<const char*, 3> phases{"scripts", "world", "draw"};
    static constexpr int length = 120;

    /// From the seconds spent so far in each.
    void add(const std::array<double, phases.size()>& totals);
    void show() const;
    /// The next totals are only a start to measure from.
    void interrupt() { totals_.reset(); }

private:
    std::array<std::array<float, length>, phases.size()> history_{};
    std::optional<std::array<double, phases.size()>> totals_;
    int count_ = 0;
};

void showText(const std::string& text);
void showObject(const Field& field, const Object& object);
void showSite(script::Site site);
void showScripts(const Game& game);
void showCommonData(Game& game);
void showTextures(const Game& game);
void showLog(const std::deque<std::string>& log);
void showLines(const ScriptTrace& trace);

}  // namespace tamakaze
