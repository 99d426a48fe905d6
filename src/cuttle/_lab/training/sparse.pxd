from cuttle.bots cimport _kernels

cpdef void gather(float[:, ::1] sums, float[:, ::1] weights, short[:, ::1] inputs, short[::1] counts) noexcept nogil
cpdef void scatter(float[:, ::1] gradient, float[:, ::1] errors, short[:, ::1] inputs, short[::1] counts) noexcept nogil
