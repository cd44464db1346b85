#include "world/motion.hpp"

#include <algorithm>
#include <utility>

#include "base/math.hpp"
#include "base/work.hpp"

namespace tamakaze {
namespace {

/// ph3 quirk: a curved laser moves during its delay.
bool ignoresDelay(const Mover& mover) { return mover.kind == ObjectKind::CurvedLaser; }

}  // namespace

[[gnu::flatten]] bool Mover::prepareForMove(World& world) {
    const Motion motion(world, world.rowOf(*this));
    if (motion.mayAim()) return false;
    motion.prepare();
    return true;
}

void Mover::update(World& world) { Motion(world, world.rowOf(*this)).update(); }

Vec2 Motion::velocity() const {
    const bool cached =
        rows_.has(row_, flag::xyMotion) || (rows_.has(row_, flag::angleMotion) && !rows_.has(row_, flag::steering));
    return cached ? Vec2{rows_.vx[row_], rows_.vy[row_]} : math::direction(rows_.angle[row_]) * rows_.speed[row_];
}

Itinerary& Motion::itinerary() const {
    auto& loan = mover().itinerary;
    if (!loan) loan = world_.itineraries.take();
    return *loan;
}

void Motion::setMoving(bool moves) const {
    rows_.set(row_, rows_.has(row_, flag::handedOver) ? flag::ready : flag::moving, moves);
}

void Motion::handOver(bool toHandler) const {
    if (!rows_.has(row_, flag::anyMotion)) start(AngleMotion{});
    const bool moves = rows_.has(row_, flag::moving | flag::ready);
    setMoving(false);
    rows_.set(row_, flag::handedOver, toHandler);
    setMoving(moves);
}

void Motion::moveOnce() const {
    constexpr std::int32_t borrowed = flag::active | flag::moving;  // It moves, and does not age.
    const std::int32_t own = rows_.flags[row_] & borrowed;
    rows_.flags[row_] = (rows_.flags[row_] & ~borrowed) | flag::moving;
    rows_.advance(row_);
    rows_.flags[row_] = (rows_.flags[row_] & ~borrowed) | own;
}

bool Motion::isHeld(const Mover& mover) const { return rows_.age[row_] < mover.delayEnd && !ignoresDelay(mover); }

/// ph3 quirk: the count stands still while the object has no motion, so its patterns wait.
Age Motion::moveCount(const Mover& mover) const {
    if (!rows_.has(row_, flag::anyMotion)) return 0;
    return ignoresDelay(mover) ? rows_.age[row_] : mover.runningAge(rows_.age[row_]);
}

void Motion::restart(std::int32_t flags) const {
    const Mover& self = mover();
    const bool first = !rows_.has(row_, flag::anyMotion);
    rows_.flags[row_] = (rows_.flags[row_] & ~(flag::anyMotion | flag::anyChange)) | flags;
    setMoving(self.active && !isHeld(self));
    rows_.vx[row_] = rows_.vy[row_] = rows_.speed[row_] = rows_.angle[row_] = 0;
    rows_.rateA[row_] = rows_.limitA[row_] = rows_.rateB[row_] = rows_.limitB[row_] = 0;
    if (!self.itinerary) return;

    self.itinerary->forgetMotion();
    if (first) {
        for (Pattern& waiting : self.itinerary->queue) waiting.due = after(waiting.due, moveCount(self));
        setAlarm(self, rows_.age[row_]);
    }
}

void Motion::start(const AngleMotion& motion) const {
    restart(flag::angleMotion | flag::steering);
    rows_.speed[row_] = motion.speed;
    rows_.angle[row_] = motion.angle;
    rows_.rateA[row_] = motion.acceleration;
    rows_.limitA[row_] = motion.maxSpeed;
    rows_.rateB[row_] = motion.angularVelocity;
    if (motion.aimAt != noObject) {
        itinerary().aimAt = motion.aimAt;
        rows_.wake(row_);
    }
}

/// ph3 quirk: any other motion is replaced by one of zeros, not converted.
void Motion::steerAnew(World& world, Row row, double* column, double value) {
    Motion(world, row).start(AngleMotion{});
    column[row] = value;
}

void Motion::start(const XyMotion& motion) const {
    restart(flag::xyMotion | flag::accelerating);
    rows_.vx[row_] = motion.velocity.x;
    rows_.vy[row_] = motion.velocity.y;
    rows_.rateA[row_] = motion.acceleration.x;
    rows_.rateB[row_] = motion.acceleration.y;
    rows_.limitA[row_] = motion.maxVelocity.x;
    rows_.limitB[row_] = motion.maxVelocity.y;
}

void Motion::startLine(Vec2 goal, double speed, const Itinerary::Stop& stop) const {
    restart(flag::lineMotion);
    rows_.speed[row_] = speed;
    // ph3 quirk: only a move by weight aims with the way to its goal unrounded.
    const Vec2 way = goal - rows_.position(row_);
    const long double x = rows_.x[row_], y = rows_.y[row_];
    rows_.angle[row_] = stop.byWeight ? x87::atan2(goal.y - y, goal.x - x) : x87::atan2(way.y, way.x);
    itinerary().stop.emplace(stop).way = x87::direction(rows_.angle[row_]);
    rows_.wake(row_);
}

void Motion::apply(const Pattern& pattern) const {
    if (const auto* byAngle = std::get_if<AngleMotion>(&pattern.motion)) {
        AngleMotion motion = *byAngle;
        if (motion.speed == noChange) motion.speed = speed();
        if (motion.angle == noChange) motion.angle = angle();
        start(motion);
    } else {
        XyMotion motion = std::get<XyMotion>(pattern.motion);
        if (motion.velocity.x == noChange) motion.velocity.x = velocity().x;
        if (motion.velocity.y == noChange) motion.velocity.y = velocity().y;
        start(motion);
    }
    if (pattern.graphic != noChange) itinerary().graphic = pattern.graphic;
}

[[gnu::flatten]] void Motion::addPattern(int frames, Pattern pattern) const {
    if (frames == 0) {
        apply(pattern);
        if (pattern.graphic != noChange) rows_.wake(row_);
        return;
    }
    pattern.due = after(moveCount(mover()), frames);
    std::vector<Pattern>& queue = itinerary().queue;
    const auto place = std::ranges::lower_bound(queue, pattern.due, std::ranges::greater(), &Pattern::due);
    if (place != queue.end() && place->due == pattern.due) {
        *place = pattern;
    } else {
        if (const std::size_t moved = queue.end() - place; moved > 16) work::count(moved);
        queue.insert(place, pattern);
    }
    setAlarm(mover(), rows_.age[row_]);
}

void Motion::delay(int updates) const {
    Mover& self = mover();
    const Age age = rows_.age[row_];
    const Age end = after(age, updates);
    self.delayTotal += end - std::max(age, self.delayEnd);
    self.delayEnd = end;
    setMoving(false);
    rows_.wakeBy(row_, isHeld(self) ? end : age);
}

bool Motion::mayAim() const {
    const Itinerary* const plan = mover().itinerary.get();
    if (!plan) return false;
    const auto* const next = plan->queue.empty() ? nullptr : std::get_if<AngleMotion>(&plan->queue.back().motion);
    return plan->aimAt != noObject || (next && next->aimAt != noObject);
}

[[gnu::flatten]] void Motion::prepare() const {
    Mover& self = mover();
    const bool moves = rows_.has(row_, flag::anyMotion) && !isHeld(self);
    setMoving(moves);
    Itinerary* plan = self.itinerary.get();
    if (plan && moves) follow(*plan);
    if (plan && plan->graphic != noChange) self.onPatternGraphic(world_, plan->graphic);
    setAlarm(self, rows_.age[row_] + 1);
}

void Motion::follow(Itinerary& plan) const {
    // ph3 quirk: only the first in the queue is looked at, so one whose time has passed blocks it for good.
    if (!plan.queue.empty() && plan.queue.back().due == moveCount(mover())) {
        apply(plan.queue.back());
        plan.queue.pop_back();
    }
    if (plan.aimAt != noObject) {
        const Row target = world_.rowOf(std::exchange(plan.aimAt, noObject));
        if (target != noRow && rows_.has(target, flag::movable)) {
            rows_.angle[row_] += math::angleOf(rows_.position(target) - rows_.position(row_));
        }
    }
    if (plan.stop) approach(*plan.stop);
    if (plan.stop && !plan.stop->byWeight) countMove(plan);
}

void Motion::approach(Itinerary::Stop stop) const {
    const Vec2 from = rows_.position(row_);
    if (stop.byWeight) {
        const double distance = x87::distance(from, stop.goal);
        rows_.speed[row_] = distance < 1 ? 0 : std::min(distance / stop.weight, stop.maxSpeed);
        if (distance < 1) itinerary().stop.reset();
    }
    const Vec2 to = stop.way.step(from, rows_.speed[row_]);
    rows_.vx[row_] = to.x - from.x;
    rows_.vy[row_] = to.y - from.y;
}

void Motion::countMove(Itinerary& plan) const {
    if (--plan.stop->movesLeft == 0) rows_.speed[row_] = 0;
    // One more update, at no speed, clears the velocity. A handler may yet want this one's.
    if (plan.stop->movesLeft < 0) plan.stop.reset();
}

/// For what falls due at the age `from` or later.
void Motion::setAlarm(const Mover& mover, Age from) const {
    const Age age = rows_.age[row_];
    if (mover.delayEnd >= from && mover.delayEnd > 0) rows_.wakeBy(row_, mover.delayEnd);
    if (!mover.itinerary || !rows_.has(row_, flag::anyMotion)) return;

    const Itinerary& plan = *mover.itinerary;
    if (plan.stop || plan.aimAt != noObject) rows_.wake(row_);
    if (plan.queue.empty()) return;
    const std::int64_t movesToGo = std::int64_t{plan.queue.back().due} - moveCount(mover);
    if (movesToGo >= 0) rows_.wakeBy(row_, after(isHeld(mover) ? mover.delayEnd : age, movesToGo));
}

}  // namespace tamakaze
