tamakaze_layer(files USES base LIBRARIES ICU::uc ICU::i18n)
