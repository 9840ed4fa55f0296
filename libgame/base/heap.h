/* The allocator's own habits. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

/* Hands what has been freed back to the system, where the allocator would keep it. It may take milliseconds.
 */
void heap_give_back(void);

#endif
