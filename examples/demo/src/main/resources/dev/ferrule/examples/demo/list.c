#define FOR_EACH(node, list) for (const struct node *node = (list); node; node = node->next)

struct node {
    int value;
    struct node *next;
};

long sum(const struct node *list) {
    long total = 0;
    FOR_EACH(node, list) {
        total += node->value;
    }
    return total;
}
