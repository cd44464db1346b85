#include "script/tree.hpp"

// ph3 quirk: a `break` with no loop in its own routine unwinds the callers, and a task's starter, up to their
// nearest loop. It is visible in the source, so only the routines that it can leave pay for it.
namespace tamakaze::script {

bool callsBreaker(const Node& node) {
    if (node.kind == Node::Kind::Call && node.routine->breaks) return true;
    return std::ranges::any_of(node.children, [&](const Node* child) {
        return !(node.isLoop() && child == node.children[1]) && callsBreaker(*child);
    });
}

void spreadBreaks(Tree& tree) {
    for (bool spread = std::ranges::any_of(tree.routines, &Routine::breaks); std::exchange(spread, false);) {
        for (Routine& routine : tree.routines) {
            if (!routine.breaks && callsBreaker(*routine.body)) spread = routine.breaks = true;
        }
    }
}

}  // namespace tamakaze::script
