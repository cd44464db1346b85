#include "wave.hpp"

int main(int argc, char** argv) {
    tamakaze::Handlers handlers;
    handlers.add<Wave>("wave");  // As script/waves.txt names it.
    return tamakaze::run(argc, argv, handlers);
}
