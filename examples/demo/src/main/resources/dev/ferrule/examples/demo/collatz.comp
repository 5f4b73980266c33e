#version 450
// Counts the steps that the Collatz sequence takes to get from each number to 1.
layout(local_size_x = 64) in;
layout(binding = 0) writeonly buffer Steps { uint steps[]; };

void main() {
    uint count = 0;
    for (uint n = gl_GlobalInvocationID.x + 1; n != 1; count++) {
        n = n % 2 == 0 ? n / 2 : 3 * n + 1;
    }
    steps[gl_GlobalInvocationID.x] = count;
}
