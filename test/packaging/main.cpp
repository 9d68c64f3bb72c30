bool landsOnTheFloor();

int main() { return landsOnTheFloor() ? 0 : 1; }
