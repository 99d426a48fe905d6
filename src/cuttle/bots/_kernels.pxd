cdef extern from "<math.h>":
    double exp(double) noexcept nogil

cdef extern from "cuttle/bots/_kernels.h":
    void cuttle_add_rows(short *hidden, const short *weights, const short *rows, int count) noexcept nogil
    void cuttle_dot_rows(int *sums, const short *weights, const short *hidden, int count) noexcept nogil
    void cuttle_add_row(float *sums, const float *added) noexcept nogil

cdef enum:
    WIDTH = 256
    NARROW = 32
    GUESSES = 39
    MAX_ACTIVE = 224
    FIRST_SCALE = 512
    LATER_SCALE = 2048

cdef inline void add_rows(short *hidden, const short[::1] weights, short *rows, int count) noexcept nogil:
    cuttle_add_rows(hidden, &weights[0], rows, count)

cdef inline void dot_rows(int *sums, const short[::1] weights, int first, short *hidden, int count) noexcept nogil:
    cuttle_dot_rows(sums, &weights[first * WIDTH], hidden, count)

cdef inline void add_row(float[:, ::1] sums, int row, float[:, ::1] added, int added_row) noexcept nogil:
    cuttle_add_row(&sums[row, 0], &added[added_row, 0])

cdef extern from "Python.h":
    ctypedef struct PyThreadState
    PyThreadState *release_gil "PyEval_SaveThread" () noexcept nogil
    void take_gil "PyEval_RestoreThread" (PyThreadState *thread) noexcept nogil
