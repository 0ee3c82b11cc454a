# cython: language_level=3, infer_types=True, boundscheck=False, wraparound=False, cpow=True
# cython: auto_pickle=False, binding=False, show_performance_hints=False

# This file starts the compiled kernel, and takes the place of game/bots/kernel/native.py.

cimport cython
from cython cimport cast, final

from libc.math cimport sqrt

from time import monotonic

ctypedef long long word

cdef extern from *:
    """
    #ifdef _MSC_VER
    #include <intrin.h>
    static __inline long long lowest(long long cards) {
        unsigned long index;
        _BitScanForward64(&index, cards);
        return index;
    }
    #else
    #define lowest(cards) ((long long)__builtin_ctzll(cards))
    #endif

    /* The oldest x86-64 processors have no instruction that counts bits. */
    static CYTHON_INLINE long long count(unsigned long long x) {
        x -= x >> 1 & 0x5555555555555555ULL;
        x = (x & 0x3333333333333333ULL) + (x >> 2 & 0x3333333333333333ULL);
        return ((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56;
    }

    #define truncated(number) ((long long)(number))

    #define BITS2(n) n, n + 1, n + 1, n + 2
    #define BITS4(n) BITS2(n), BITS2(n + 1), BITS2(n + 1), BITS2(n + 2)
    #define BITS6(n) BITS4(n), BITS4(n + 1), BITS4(n + 1), BITS4(n + 2)
    static const unsigned char BITS_IN_BYTE[256] = {BITS6(0), BITS6(1), BITS6(1), BITS6(2)};
    #define count_byte(byte) ((long long)BITS_IN_BYTE[byte])
    """
    word lowest(word cards)
    word count(word cards)
    word count_byte(word byte)
    word truncated(double number)

