/* The module libgame-names, on ICU. */
#include <unicode/unorm2.h>
#include <unicode/uspoof.h>
#include <unicode/ustring.h>

#include "net/server/likeness.h"

/* ICU's calls do nothing once `status` has a failure, so a chain of them is checked once. */
typedef struct Wide {
    UChar units[LIKENESS_BYTES];
    int32_t length;
    UErrorCode status;
} Wide;

static Wide widened(const char *text) {
    Wide wide = {0};
    u_strFromUTF8(wide.units, LIKENESS_BYTES, &wide.length, text, -1, &wide.status);
    return wide;
}

static bool narrow(Wide *wide, char out[LIKENESS_BYTES]) {
    u_strToUTF8(out, LIKENESS_BYTES, NULL, wide->units, wide->length, &wide->status);
    return U_SUCCESS(wide->status) && wide->status != U_STRING_NOT_TERMINATED_WARNING;
}

static void normalize(Wide *wide, const UNormalizer2 *(*form)(UErrorCode *)) {
    const UNormalizer2 *normalizer = form(&wide->status);
    Wide from = *wide;
    wide->length =
        unorm2_normalize(normalizer, from.units, from.length, wide->units, LIKENESS_BYTES, &wide->status);
}

static void reduce(const Judge *judge, Wide *wide) {
    Wide from = *wide;
    wide->length = uspoof_getSkeleton((const USpoofChecker *)judge, 0, from.units, from.length, wide->units,
                                      LIKENESS_BYTES, &wide->status);
}

static void close_judge(Judge *judge) {
    uspoof_close((USpoofChecker *)judge);
}

static Judge *open_judge(void) {
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker *checker = uspoof_open(&status);
    if (U_FAILURE(status)) return NULL;
    uspoof_setRestrictionLevel(checker, USPOOF_HIGHLY_RESTRICTIVE);
    const USet *recommended = uspoof_getRecommendedSet(&status);
    uspoof_setAllowedChars(checker, recommended, &status);
    if (U_FAILURE(status)) uspoof_close(checker);
    return U_FAILURE(status) ? NULL : (Judge *)checker;
}

static bool compose(const char *text, char out[LIKENESS_BYTES]) {
    Wide wide = widened(text);
    normalize(&wide, unorm2_getNFCInstance);
    return narrow(&wide, out);
}

static bool is_plain(const Judge *judge, const char *text) {
    UErrorCode status = U_ZERO_ERROR;
    return !uspoof_check2UTF8((const USpoofChecker *)judge, text, -1, NULL, &status) && U_SUCCESS(status);
}

/* A skeleton has capitals of its own, as O for 0, and their small letters may look like others again. */
static bool likeness(const Judge *judge, const char *text, bool as_small, char out[LIKENESS_BYTES]) {
    Wide wide = widened(text);
    if (as_small) normalize(&wide, unorm2_getNFKCCasefoldInstance);
    reduce(judge, &wide);
    normalize(&wide, unorm2_getNFKCCasefoldInstance);
    reduce(judge, &wide);
    return narrow(&wide, out);
}

const NamesModule gm_module = {{PACKAGE_VERSION}, open_judge, close_judge, compose, is_plain, likeness};
