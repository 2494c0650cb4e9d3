{"version":1,"kind":"boards","job":"JOB","task":2}
{"options":{"metric":"single","optimal":true,"time_limit_ns":60000000000},"boards":[{"tiles":"CAYHAgUEAwAB","goal":{"tiles":"AQIDBAUGBwgA","width":3,"height":3}},{"tiles":"AQIDBAUGBwAI"},{"tiles":"AQIDBAUABgc=","goal":{"tiles":"AQIDBAUGBwA=","width":3,"height":3,"walls":[4]}},{"tiles":"AAEC","goal":{"tiles":"AQIA","adjacency":[[1],[0,2],[1]]}}]}
