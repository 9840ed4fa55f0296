/* Each reports its own results. */
#ifndef TESTS_WIRE_TESTS_H
#define TESTS_WIRE_TESTS_H

void test_replicas(void);
void test_motion(void);
void test_own_walk(void);
void test_damage(void);

#endif
