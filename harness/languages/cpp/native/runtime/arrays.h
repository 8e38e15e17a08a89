// The arrays that the program has, by their addresses, and the items that stand in for places outside them. See places.h.

namespace dicegrade {

// A program that goes further outside than this is stopped.
const size_t MOST_ITEMS_OUTSIDE = 1000;

using Address = unsigned long long;

Address addressOf(const volatile void* pointer) { return reinterpret_cast<size_t>(pointer); }

// Where each array ends, by where it starts. It is never destroyed, since the student's globals may outlast it.
std::map<Address, Address>* arrays = nullptr;
// The map gives back memory of its own as it works.
bool isChangingArrays = false;

void noteArray(const volatile void* start, size_t bytes) {
  if (!arrays) arrays = new std::map<Address, Address>();
  (*arrays)[addressOf(start)] = addressOf(start) + (bytes > 0 ? bytes : 1);
}

void forgetArray(const volatile void* start) {
  if (!arrays || isChangingArrays) return;
  isChangingArrays = true;
  arrays->erase(addressOf(start));
  isChangingArrays = false;
}

KnownArray::KnownArray(const volatile void* start, unsigned long bytes) : start(start) { noteArray(start, bytes); }
KnownArray::~KnownArray() { forgetArray(start); }

bool isOutside(const volatile void* pointer, long long place, unsigned long itemBytes) {
  if (!arrays) return false;
  const Address base = addressOf(pointer);
  auto array = arrays->upper_bound(base);
  if (array == arrays->begin() || base >= (--array)->second) return false;
  // The start of one array may be the end of another, from which a program can count back.
  const bool mayBeAnEnd = base == array->first && array != arrays->begin() && std::prev(array)->second == base;
  if (place < 0 && mayBeAnEnd) --array;
  const Address item = base + place * static_cast<long long>(itemBytes);
  return item < array->first || item + itemBytes > array->second;
}

void stopOutside(long long place) { stop("out-of-bounds", std::to_string(place).c_str()); }

long long within(long long place, unsigned long size) {
  if (place < 0 || place >= static_cast<long long>(size)) stopOutside(place);
  return place;
}

void*& slotOutside(const volatile void* first, long long place, unsigned long itemBytes, int site) {
  static auto& items = *new std::map<std::pair<Address, size_t>, void*>();
  noteUnset(site);
  if (items.size() >= MOST_ITEMS_OUTSIDE) stopOutside(place);
  return items[{addressOf(first) + place * static_cast<long long>(itemBytes), itemBytes}];
}

int madeUpNumber() { return script().madeUpValue; }

}  // namespace dicegrade

// A program that has none of our checks in it has no frames, and needs none of this work.
REPLACEABLE void* operator new[](size_t bytes) {
  void* start = ::operator new(bytes);
  if (dicegrade::outermost) dicegrade::noteArray(start, bytes);
  return start;
}

REPLACEABLE void operator delete(void* start) noexcept {
  dicegrade::forgetArray(start);
  std::free(start);
}

REPLACEABLE void operator delete(void* start, size_t) noexcept { ::operator delete(start); }
REPLACEABLE void operator delete[](void* start) noexcept { ::operator delete(start); }
REPLACEABLE void operator delete[](void* start, size_t) noexcept { ::operator delete(start); }
