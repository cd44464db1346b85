#pragma once

#include "world/shot.hpp"

namespace tamakaze {

/// The kernels move its head, and `follow` does the rest.
struct Laser : Shot {
    static constexpr bool holds(ObjectKind kind) { return Shot::holds(kind) && kind != ObjectKind::Shot; }

    Laser() { penetration = resistant; }

    void setLength(int newLength);
    void setRenderWidth(int width);

    int length = 0;
    int renderWidth = 0;
    int hitHalfWidth = -1;  ///< These three are negative until the first width or length gives them a default.
    int harmlessStart = -1;
    int harmlessEnd = -1;
    int grazeInterval = 20;
    double itemDistance = 24;

protected:
    void addSpotsAlong(Vec2 start, Vec2 direction, int distance, std::vector<Vec2>& spots) const;
};

/// Flies like a shot, and stretches from its head back to its tail.
struct LooseLaser : Laser {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::LooseLaser; }

    void update(World& world) override;
    void onPlaced(double Vec2::*axis, double value) override { tail.*axis = value; }
    bool follow(World& world) override;
    void addShapes(const Field& field, Row row, const Rect& near, std::vector<Shape>& shapes) const override;

    Vec2 tail;

protected:
    void addItemSpots(const Field& field, Row row, std::vector<Vec2>& spots) const override;
};

/// A beam of full length from its base.
struct StraightLaser : Laser {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::StraightLaser; }

    bool follow(World& world) override;
    void addShapes(const Field& field, Row row, const Rect& near, std::vector<Shape>& shapes) const override;

    double beamAngle = 270;
    double widthScale = 0.05;  ///< Grows to 1 once the delay is over.
    bool showsSource = true;

protected:
    void addItemSpots(const Field& field, Row row, std::vector<Vec2>& spots) const override;
};

/// The latest positions of a curved laser's head.
class Trail {
public:
    int size() const { return size_; }
    /// The newest is 0.
    Vec2 operator[](int index) const { return ring_[(newest_ - index) & (ring_.size() - 1)]; }

    /// Calls `visit(from, to)` for at least those pairs of neighbours whose segment reaches into the box.
    template <class Visit>
    void forEachSegmentNear(const Rect& box, Visit visit) const {
        if (!overlap(whole_, box)) return;
        for (int i = 0; i + 1 < size_;) {
            const std::size_t place = (newest_ - i) & (ring_.size() - 1);
            const int end = std::min(i + 1 + static_cast<int>(place % stretch), size_ - 1);
            if (overlap(bounds_[place / stretch], box)) {
                RowBits near = 0;
                for (int k = end; k-- > i;) near = 2 * near + overlap(boundsOf((*this)[k], (*this)[k + 1]), box);
                forEachBit(near, [&](int k) { visit((*this)[i + k], (*this)[i + k + 1]); });
            }
            i = end;
        }
    }

    /// ph3 quirk: at most one node is dropped, so a trail never gets shorter.
    void push(Vec2 node, int length);
    void clear() { size_ = 0; }

private:
    /// So many places of the ring share a box, around their segments.
    static constexpr std::size_t stretch = 16;

    void append(Vec2 node);
    void grow();

    std::vector<Vec2> ring_ = std::vector<Vec2>(4 * stretch);  // Its size stays a power of two.
    std::vector<Rect> bounds_ = std::vector<Rect>(4);
    Vec2 head_;   ///< The newest node, which is wanted in every tick.
    Rect whole_;  ///< Around all segments, and perhaps some that have gone.
    std::size_t newest_ = 0;
    int size_ = 0;
};

/// Follows the path of its head.
struct CurvedLaser : Laser {
    static constexpr bool holds(ObjectKind kind) { return kind == ObjectKind::CurvedLaser; }

    bool follow(World& world) override;
    void addShapes(const Field& field, Row row, const Rect& near, std::vector<Shape>& shapes) const override;

    Recycler<Trail>::Loan trail;
    double tipFade = 1;

protected:
    void addItemSpots(const Field& field, Row row, std::vector<Vec2>& spots) const override;
};

}  // namespace tamakaze
