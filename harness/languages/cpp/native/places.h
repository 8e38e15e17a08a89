// Checks each use of a place in an array, a vector or a string. One that is outside gets memory of its own, so that the program
// goes on in the same way under every compiler. It uses calls.h and hooks.h.
#pragma once

namespace dicegrade {

// While this lasts, a pointer into the array is held to the array's size.
struct KnownArray {
  KnownArray(const volatile void* start, unsigned long bytes);
  ~KnownArray();
  const volatile void* start;
};

// It is false for a pointer into memory that is not known.
bool isOutside(const volatile void* pointer, long long place, unsigned long itemBytes);

// Notes the use. Gives where the item that stands in for that place is kept, which holds null until one is made.
void*& slotOutside(const volatile void* first, long long place, unsigned long itemBytes, int site);
[[noreturn]] void stopOutside(long long place);

int madeUpNumber();

// A number outside holds the value that the script makes up. Anything else starts empty.
template <class Item>
struct Outside {
  Item item = {};
};

#define DICEGRADE_NUMBER_OUTSIDE(Number) \
  template <> struct Outside<Number> { Number item = static_cast<Number>(madeUpNumber()); }; \
  template <> struct Outside<const Number> : Outside<Number> {};
DICEGRADE_NUMBER_OUTSIDE(bool)
DICEGRADE_NUMBER_OUTSIDE(char)
DICEGRADE_NUMBER_OUTSIDE(int)
DICEGRADE_NUMBER_OUTSIDE(long)
DICEGRADE_NUMBER_OUTSIDE(long long)
DICEGRADE_NUMBER_OUTSIDE(float)
DICEGRADE_NUMBER_OUTSIDE(double)
#undef DICEGRADE_NUMBER_OUTSIDE

template <class Item>
auto itemOutside(Item* first, long long place, int site, Rank<1>) -> decltype(void(new Item{}), *first) {
  void*& slot = slotOutside(first, place, sizeof *first, site);
  if (!slot) slot = new Outside<Item>();
  return static_cast<Outside<Item>*>(slot)->item;
}

template <class Item>
Item& itemOutside(Item*, long long place, int, Rank<0>) {
  stopOutside(place);
}

// `size` is 0 for a pointer, which does not say.
template <class Item, unsigned long size>
struct ArrayPlaces {
  Item* first;
  int site;

  template <class Place>
  DICEGRADE_INLINE Item& operator[](Place given) const {
    const long long place = static_cast<long long>(given);
    const bool isBad = size > 0 ? static_cast<unsigned long long>(place) >= size : isOutside(first, place, sizeof(Item));
    return isBad ? itemOutside(first, place, site, Rank<1>()) : first[place];
  }
};

// A string has one more place, for the 0 at its end.
template <class Text>
auto placesPastEnd(Text& text, Rank<1>) -> decltype(text.c_str(), 1) {
  return 1;
}

template <class List>
int placesPastEnd(List&, Rank<0>) {
  return 0;
}

template <class List, class Item>
struct ListPlaces {
  List& list;
  int site;

  template <class Place>
  DICEGRADE_INLINE Item& operator[](Place given) const {
    const long long place = static_cast<long long>(given);
    Item* first = const_cast<Item*>(list.data());
    const bool isBad = static_cast<unsigned long long>(place) >= list.size() + placesPastEnd(list, Rank<1>());
    return isBad ? itemOutside(first, place, site, Rank<1>()) : first[place];
  }
};

template <class List, class Item>
ListPlaces<List, Item> placesOfList(List& list, Item& item);

template <class Item, unsigned long size>
DICEGRADE_INLINE ArrayPlaces<Item, size> placesOf(Item (&array)[size], int site, Rank<2>) {
  return {array, site};
}

// A pointer has to be taken just as the last overload would take it, or clang++ cannot choose between them.
template <class Pointer> struct PointedAt {};
template <class Item> struct PointedAt<Item*> { using Places = ArrayPlaces<Item, 0>; };
template <class Item> struct PointedAt<Item*&> : PointedAt<Item*> {};
template <class Item> struct PointedAt<Item* const&> : PointedAt<Item*> {};

template <class Pointer>
DICEGRADE_INLINE typename PointedAt<Pointer>::Places placesOf(Pointer&& pointer, int site, Rank<2>) {
  return {pointer, site};
}

// The library's containers have all of these members. A student's class keeps its own [].
template <class List, class = typename List::const_reverse_iterator, class = typename List::difference_type>
DICEGRADE_INLINE auto placesOf(List& list, int site, Rank<1>) -> decltype(list.data(), placesOfList(list, list[0])) {
  return {list, site};
}

template <class Other>
DICEGRADE_INLINE Other&& placesOf(Other&& other, int, Rank<0>) {
  return static_cast<Other&&>(other);
}

}  // namespace dicegrade
