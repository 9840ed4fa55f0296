/* A hint that memory is about to be used. */
#ifndef BASE_PREFETCH_H
#define BASE_PREFETCH_H

/* A loop over scattered things asks for the one so far ahead. */
enum { PREFETCH_AHEAD = 16 };

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PREFETCH(address) ((void)(address))
#endif

#endif
