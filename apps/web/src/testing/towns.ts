/** Twenty made-up towns: a ring road, with short cuts and a tail. */
export const TOWN_ROADS = `Ashford Cross,Birchwood,71
Birchwood,Coldharbour,75
Coldharbour,Dunmere,118
Dunmere,Eastwick,111
Eastwick,Foxholes,70
Foxholes,Greystone,75
Greystone,Highbridge,120
Highbridge,Ironmouth,138
Ironmouth,Juniper Hill,101
Juniper Hill,Kingsferry,211
Kingsferry,Longmarsh,99
Longmarsh,Ashford Cross,151
Longmarsh,Coldharbour,140
Longmarsh,Millbrook Upper,80
Millbrook Upper,Highbridge,146
Millbrook Upper,Ironmouth,97
Juniper Hill,Northgate,90
Juniper Hill,Oakridge,85
Oakridge,Pennyfield,98
Pennyfield,Quarrybank,86
Oakridge,Redcliff,142
Redcliff,Saltcote,92
Saltcote,Thornbury,87`;
