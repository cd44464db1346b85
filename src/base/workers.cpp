#include "base/workers.hpp"

#include <algorithm>
#include <condition_variable>
#include <thread>
#include <vector>

namespace tamakaze {

struct Workers::Crew {
    Crew() {
        // One core is the game's, and a few more keep up with any game's files.
        const unsigned count = std::clamp(std::thread::hardware_concurrency(), 2U, 5U) - 1;
        while (threads.size() < count) threads.emplace_back([this](const std::stop_token& stop) { work(stop); });
    }

    void work(const std::stop_token& stop) {
        std::unique_lock lock(mutex);
        while (woken.wait(lock, stop, [&] { return !waiting.empty(); }) && !stop.stop_requested()) {
            const std::weak_ptr<Job> next = std::move(waiting.back());
            waiting.pop_back();
            lock.unlock();
            if (const auto job = next.lock()) job->attempt();
            lock.lock();
        }
    }

    std::mutex mutex;
    std::condition_variable_any woken;
    std::vector<std::weak_ptr<Job>> waiting;
    std::vector<std::jthread> threads;  ///< Last, so that they end first.
};

Workers::Workers() = default;
Workers::~Workers() = default;

void Workers::offer(const std::shared_ptr<Job>& job) {
    if (!crew_) crew_ = std::make_unique<Crew>();
    const std::lock_guard lock(crew_->mutex);
    crew_->waiting.push_back(job);
    crew_->woken.notify_one();
}

}  // namespace tamakaze
