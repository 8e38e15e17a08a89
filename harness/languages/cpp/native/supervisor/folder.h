// A case's working folder: filled before the run, and sent back and emptied after it.

void writeFile(const std::string& path, const std::string& bytes, mode_t mode) {
  const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL, mode);
  const bool isWritten = file >= 0 && write(file, bytes.data(), bytes.size()) == ssize_t(bytes.size());
  if (!isWritten || fchmod(file, mode) != 0 || close(file) != 0) fail("A file could not be written");
}

// An open file that has no name, so that the program cannot change it.
int namelessFile(const std::string& bytes, mode_t mode) {
  // The program may have left a file of any name that it could guess.
  char folder[] = "own-XXXXXX";
  if (!mkdtemp(folder)) fail("A folder could not be made");
  const std::string path = std::string(folder) + "/file";
  writeFile(path, bytes, mode);
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (file < 0 || unlink(path.c_str()) != 0 || rmdir(folder) != 0) fail("A file could not be opened");
  return file;
}

// Makes a folder of a new name, and gives that.
std::string filledFolder(const std::vector<std::string>& files, const Setup& setup) {
  const auto handOver = [&](const std::string& path) {
    if (setup.user && chown(path.c_str(), setup.user, setup.user) != 0) fail("A file could not be handed over");
  };
  char folder[] = "case-XXXXXX";
  if (!mkdtemp(folder)) fail("A folder could not be made");
  handOver(folder);
  for (size_t place = 0; place + 1 < files.size(); place += 2) {
    const std::string path = folder + ("/" + files[place]);
    for (size_t slash = path.find('/'); slash != std::string::npos; slash = path.find('/', slash + 1))
      if (mkdir(path.substr(0, slash).c_str(), 0755) == 0) handOver(path.substr(0, slash));
    writeFile(path, files[place + 1], 0644);
    handOver(path);
  }
  return folder;
}

// nftw passes nothing of ours to its callback.
struct {
  size_t nameStart;
  long filesLeft;
  long bytesLeft;
} walk;

int sendAndRemove(const char* path, const struct stat* found, int kind, FTW*) {
  if (kind == FTW_F && S_ISREG(found->st_mode)) {
    walk.filesLeft--;
    walk.bytesLeft -= found->st_size;
    const int file = walk.filesLeft >= 0 && walk.bytesLeft >= 0 ? open(path, O_RDONLY) : -1;
    if (file >= 0) {
      std::string text(found->st_size, 0);
      const ssize_t size = read(file, &text[0], text.size());
      close(file);
      send("name", path + walk.nameStart);
      send("text", text.data(), size > 0 ? size : 0);
    }
  }
  remove(path);
  return 0;
}

// Gives false when the folder holds too much to be sent.
bool sendAndEmptyFolder(const std::string& folder, const Job& job, const Setup& setup) {
  walk = {folder.size() + 1, setup.mostFiles + long(job.files.size()), setup.folderBytes};
  for (const std::string& given : job.files) walk.bytesLeft += given.size();
  const bool isWalked = nftw(folder.c_str(), sendAndRemove, 16, FTW_DEPTH | FTW_PHYS) == 0;
  return isWalked && walk.filesLeft >= 0 && walk.bytesLeft >= 0;
}
