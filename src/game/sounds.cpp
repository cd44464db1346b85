#include "game/sounds.hpp"

#include <algorithm>
#include <utility>

#include "assets/assets.hpp"

namespace tamakaze {

Sounds::~Sounds() {
    if (!speaker_) return;
    for (const auto& voice : voices_) speaker_->remove(voice->id_);
}

VoiceHold Sounds::load(std::string_view path) { return add(assets_.sound(path)); }

VoiceHold Sounds::share(std::string_view path) {
    std::shared_ptr<const Sound> sound = assets_.sound(path);
    for (const auto& voice : voices_) {
        if (voice->shareable_ && voice->sound_ == sound) return VoiceHold(voice);
    }
    return add(std::move(sound));
}

VoiceHold Sounds::add(std::shared_ptr<const Sound> sound) {
    if (!sound) return {};
    return VoiceHold(voices_.emplace_back(std::make_shared<Voice>(nextId_++, std::move(sound))));
}

void Sounds::setDivisionVolume(SoundDivision division, double volume) {
    divisionVolumes_.at(static_cast<std::size_t>(division)) = std::clamp(volume, 0.0, 100.0);
    if (!speaker_) return;
    for (const auto& voice : voices_) speaker_->setGains(voice->id_, gainsOf(*voice));
}

void Sounds::tick() {
    startedThisTick_.clear();
    for (const auto& voice : voices_) {
        voice->advance();
        if (std::exchange(voice->pauseIsNews_, false) && speaker_) speaker_->pause(voice->id_);
        if (voice->request_) startRequested(*voice);
        if (std::exchange(voice->gainsAreNews_, false) && speaker_) speaker_->setGains(voice->id_, gainsOf(*voice));
    }
    std::erase_if(voices_, [&](const auto& voice) {
        const bool over = voice.use_count() == 1 && !voice->playing_ && !voice->shareable_;
        if (over && speaker_) speaker_->remove(voice->id_);
        return over;
    });
}

void Sounds::startRequested(Voice& voice) {
    const PlayStyle style = *std::exchange(voice.request_, std::nullopt);
    // ph3 quirk: a file starts once in a tick, however many scripts ask for it.
    if (std::ranges::find(startedThisTick_, voice.sound_.get()) != startedThisTick_.end()) return;
    startedThisTick_.push_back(voice.sound_.get());

    const bool resumes = voice.paused_ && style.resumes;
    if (!voice.start(style) || !speaker_ || (startsOnlyLoops && !style.loops)) return;
    speaker_->play(voice.id_, {voice.sound_, voice.loopOf(style), gainsOf(voice), resumes});
    voice.gainsAreNews_ = false;
}

Gains Sounds::gainsOf(const Voice& voice) const {
    return voice.gains(voice.division_ ? divisionVolumes_[static_cast<std::size_t>(*voice.division_)] : 100);
}

}  // namespace tamakaze
