// TODO: write this program. The name of its file is in argv[1].
int main(int argc, char* argv[]) {}
