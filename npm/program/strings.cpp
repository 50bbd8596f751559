// Emscripten's copy of this class is built for size, and spends a dozen calls on each byte that is appended.
#include <string>

template class std::basic_string<char>;
