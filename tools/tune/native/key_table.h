// A hash table from keys to values, which lists them in the order that they came.
#pragma once
#include "keys.h"

template <class Value>
class KeyTable {
public:
    std::vector<std::pair<Key, Value>> entries;

    Value* find(Key key) {
        int number = key & MARK ? marked[uint16_t(key) ^ MARK] : places[place_of(key)];
        return number ? &entries[number - 1].second : nullptr;
    }

    Value& operator[](Key key) {
        if (Value* found = find(key)) return *found;
        entries.push_back({key, Value{}});
        (key & MARK ? marked[uint16_t(key) ^ MARK] : places[place_of(key)]) = entries.size();
        if (entries.size() * 3 > places.size()) {
            places.assign(places.size() * 2, 0);
            for (size_t i = 0; i < entries.size(); i++) places[place_of(entries[i].first)] = i + 1;
        }
        return entries.back().second;
    }

private:
    std::vector<int> places = std::vector<int>(64), marked = std::vector<int>(MARK);

    size_t place_of(Key key) const {
        size_t place = (Word(key) * 0x9E3779B97F4A7C15 + Word(key >> 64) * 0xBF58476D1CE4E5B9 +
                        Word(key >> 40)) *
                           0x94D049BB133111EB >>
                       40;
        while (int number = places[place &= places.size() - 1]) {
            if (entries[number - 1].first == key) break;
            place++;
        }
        return place;
    }
};
