#include "format/containers/containers.h"

long long number_in(const json_t *value)
{
    if (json_is_string(value) && matches("^\\d{0,9}$", json_string_value(value)))
        return g_ascii_strtoll(json_string_value(value), NULL, 10);
    const double number = json_number_value(value);
    if (json_is_number(value) && number >= 0 && number <= G_MAXINT && number == (int)number)
        return (int)number;
    return !value || json_is_null(value) ? 0 : -1;
}

const char *string_in(const json_t *value)
{
    return json_is_string(value) ? json_string_value(value) : "";
}

json_t *item_at(const json_t *object, const char *key, int index)
{
    return json_array_get(json_object_get(object, key), (size_t)index);
}

unsigned digits_in(const json_t *list)
{
    unsigned digits = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const long long digit = number_in(json_array_get(list, i));
        digits |= bit(digit >= 1 && digit <= MAX_SIZE ? (int)digit - 1 : MAX_SIZE);
    }
    return digits;
}

Draft *draft_of_code(const char *json, size_t length, long line, ObjectReader *read,
                     const char *source)
{
    if (length > READ_PACKED_LIMIT)
        return draft_fault(
            NULL, line,
            _("this code unpacks to more than the limit of 4 MiB, which no puzzle needs"));
    json_auto_t *object = json_loadb(json, length, 0, NULL);
    Draft *draft = read(object, line);
    return draft ? draft : draft_expect(draft_new(line, 0, source), false);
}
