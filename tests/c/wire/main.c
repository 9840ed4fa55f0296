/* The protocol's two ends, joined with no network, so that time and lag are the test's to choose. */
#include "../tap.h"
#include "tests.h"

int main(void) {
    test_replicas();
    test_motion();
    test_own_walk();
    test_damage();
    return tap_finish();
}
