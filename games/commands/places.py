"""Abbreviations and places that IANA's names leave out. An abbreviation means its region, with daylight saving."""

PLACES = {
    "UTC": "utc, zulu",
    "America/New_York": (
        "est, edt, et, eastern, us eastern, east coast, nyc, ny, new york city, brooklyn, boston, philadelphia, "
        "philly, washington dc, dc, baltimore, pittsburgh, atlanta, miami, orlando, tampa, charlotte, raleigh, "
        "cleveland, columbus, cincinnati, buffalo, florida, ohio, new jersey, massachusetts, pennsylvania, "
        "virginia, maryland, maine, vermont, connecticut, north carolina, south carolina"
    ),
    "America/Chicago": (
        "cst, cdt, ct, central, us central, houston, dallas, austin, san antonio, minneapolis, st louis, "
        "kansas city, new orleans, nashville, memphis, milwaukee, omaha, oklahoma city, texas, tx, illinois, "
        "minnesota, wisconsin, missouri, iowa, alabama, louisiana, oklahoma"
    ),
    "America/Denver": "mst, mdt, mt, mountain, salt lake city, albuquerque, el paso, colorado, utah, new mexico",
    "America/Phoenix": "arizona, tucson",
    "America/Los_Angeles": (
        "pst, pdt, pt, pacific, us pacific, west coast, la, sf, san francisco, san diego, san jose, oakland, "
        "sacramento, bay area, seattle, portland, las vegas, vegas, california, oregon, nevada"
    ),
    "America/Anchorage": "akst, akdt, alaska",
    "Pacific/Honolulu": "hst, hawaii",
    "America/Toronto": "ottawa, montreal, quebec, ontario",
    "America/Edmonton": "calgary, alberta",
    "America/Halifax": "ast, adt, atlantic, nova scotia",
    "America/St_Johns": "nst, ndt, newfoundland",
    "America/Mexico_City": "guadalajara",
    "America/Sao_Paulo": "brt, rio, rio de janeiro, brasilia",
    "America/Argentina/Buenos_Aires": "argentina",
    "America/Santiago": "chile",
    "America/Guayaquil": "quito, ecuador",
    "Europe/London": (
        "gmt, bst, uk, united kingdom, britain, british, england, scotland, wales, manchester, birmingham, "
        "liverpool, leeds, bristol, oxford, edinburgh, glasgow, cardiff, belfast"
    ),
    "Europe/Lisbon": "wet, portugal, porto",
    "Europe/Berlin": (
        "cet, cest, mez, mesz, central european, germany, munich, munchen, hamburg, frankfurt, cologne, koln, "
        "stuttgart, dusseldorf, leipzig"
    ),
    "Europe/Paris": "lyon, marseille, toulouse",
    "Europe/Madrid": "spain, barcelona, valencia, seville",
    "Europe/Rome": "roma, milan, naples, turin, florence, venice",
    "Europe/Amsterdam": "holland, rotterdam, the hague, utrecht",
    "Europe/Zurich": "geneva, bern, basel",
    "Europe/Vienna": "wien",
    "Europe/Warsaw": "krakow",
    "Europe/Stockholm": "gothenburg",
    "Europe/Athens": "eet, eest, eastern european",
    "Europe/Kyiv": "kiev, ukraine",
    "Europe/Istanbul": "ankara",
    "Europe/Moscow": "msk, st petersburg, saint petersburg",
    "Africa/Johannesburg": "sast, cape town, durban, pretoria",
    "Africa/Lagos": "wat, abuja",
    "Africa/Nairobi": "eat",
    "Asia/Jerusalem": "tel aviv",
    "Asia/Dubai": "gst, uae, abu dhabi",
    "Asia/Qatar": "doha",
    "Asia/Karachi": "pkt, lahore, islamabad",
    "Asia/Kolkata": "ist, mumbai, bombay, delhi, new delhi, bangalore, bengaluru, chennai, hyderabad, pune",
    "Asia/Ho_Chi_Minh": "hanoi, ho chi minh city",
    "Asia/Singapore": "sgt",
    "Asia/Kuala_Lumpur": "malaysia",
    "Asia/Makassar": "bali",
    "Asia/Hong_Kong": "hkt",
    "Asia/Shanghai": "china, beijing, shenzhen, guangzhou, chengdu",
    "Asia/Seoul": "kst, korea, south korea, busan",
    "Asia/Tokyo": "jst, osaka, kyoto, yokohama",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Sydney": "aest, aedt, canberra",
    "Pacific/Auckland": "nzst, nzdt, nz, new zealand, wellington, christchurch",
}
