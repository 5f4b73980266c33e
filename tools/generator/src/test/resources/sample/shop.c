/* The functions of shop.api. A thing is only a number, so no mistake with one can crash. */
#include <stdint.h>

typedef intptr_t Thing;
typedef Thing (*Listener)(Thing given);

static Listener last_listener;

Thing thing_create(intptr_t value) { return value; }
Thing thing_find(intptr_t value) { return value; }
Thing thing_create_child(Thing parent, intptr_t value) { return value; }
Thing thing_create_user(Thing used, intptr_t value) { return value; }
Thing thing_create_sibling(Thing sibling, intptr_t value) { return value; }
Thing thing_create_clone(Thing original, intptr_t value) { return value; }
Thing thing_part(Thing owner, intptr_t value) { return value; }

int thing_wrap(Thing inner, intptr_t value, Thing *wrapper) {
    *wrapper = value;
    return value == 0;
}

void thing_use(Thing thing) {}
void thing_retain(Thing thing) {}
void thing_reset(Thing thing) {}
void thing_refresh(Thing thing) {}
void thing_destroy(Thing thing) {}
void things_destroy(int count, const Thing *things) {}

const void *thing_bytes(Thing thing) { return "lent"; }
void thing_keep(Thing thing, const void *memory) {}
void thing_listen(Thing thing, Listener listener) { last_listener = listener; }
void thing_listen_once(Listener listener) { last_listener = listener; }
void thing_notify(intptr_t value) { last_listener(value); }
