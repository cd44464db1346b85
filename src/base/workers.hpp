#pragma once

#include <atomic>
#include <future>
#include <memory>

namespace tamakaze {

/// Threads that decode while the game goes on. They start with the first job.
/// The newest job is taken first, since whoever asked will get to the oldest soonest, and then does it alone.
class Workers {
public:
    class Job {
    public:
        virtual ~Job() = default;

        /// Does nothing if another thread has begun.
        void attempt() {
            if (!begun_.test_and_set()) run();
        }

    private:
        virtual void run() = 0;

        std::atomic_flag begun_;
    };

    template <class T>
    class JobFor final : public Job {
    public:
        explicit JobFor(std::packaged_task<T()> task) : task_(std::move(task)) {}

        /// Gives the result, once, or throws what the work threw. If no worker has begun, it is done here.
        T finish() {
            attempt();
            return result_.get();
        }

    private:
        void run() override { task_(); }

        std::packaged_task<T()> task_;
        std::future<T> result_ = task_.get_future();
    };

    /// If it is dropped before its turn, the work is not done.
    template <class T>
    using Pending = std::shared_ptr<JobFor<T>>;

    Workers();
    ~Workers();

    /// `work` must use nothing but what it holds.
    template <class Work, class T = std::invoke_result_t<Work>>
    Pending<T> start(Work work) {
        auto job = std::make_shared<JobFor<T>>(std::packaged_task<T()>(std::move(work)));
        offer(job);
        return job;
    }

private:
    struct Crew;

    void offer(const std::shared_ptr<Job>& job);

    std::unique_ptr<Crew> crew_;
};

}  // namespace tamakaze
