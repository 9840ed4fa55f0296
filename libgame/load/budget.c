/* Reads <budget>. */
#include "base/text.h"
#include "load/attributes.h"

static void read_megabytes(Loader *loader, const Attribute *attribute, int64_t *bytes) {
    Number megabytes;
    if (read_number(loader, attribute, 0, number_of(MAX_BUDGET_MEGABYTES), &megabytes))
        *bytes = megabytes * MEGABYTE / NUMBER_ONE;
}

static void read_release(Loader *loader, const Attribute *attribute, int64_t *nanoseconds) {
    Number seconds;
    if (attribute && text_same_folded(attribute->value, "never"))
        *nanoseconds = INT64_MAX;
    else if (read_number(loader, attribute, 0, number_of(MAX_RELEASE_SECONDS), &seconds))
        *nanoseconds = seconds * (NANOSECONDS / NUMBER_ONE);
}

void read_budget(Loader *loader, const Element *element) {
    Budget *budget = &loader->game->budget;
    read_megabytes(loader, element_attribute(element, "pictures"), &budget->bytes[SHELF_PICTURES]);
    read_megabytes(loader, element_attribute(element, "sounds"), &budget->bytes[SHELF_SOUNDS]);
    read_release(loader, element_attribute(element, "release_after"), &budget->release_after);
    (void)read_truth(loader, element_attribute(element, "preload"), &budget->preload);
}
