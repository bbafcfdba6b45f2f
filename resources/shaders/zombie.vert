// Of the model, in its units:
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 pivot;
layout(location = 2) in vec2 skinCoordinates;
layout(location = 3) in vec4 weights; // Of the head's angles, the swing and the two flaps.
// Of one zombie:
layout(location = 4) in vec4 neckAndHeading;
layout(location = 5) in vec4 headAndFlaps;
layout(location = 6) in vec2 swingAndShade;

uniform float unit;

vec2 turned(vec2 point, float angle)
{
    float s = sin(angle);
    float c = cos(angle);
    return vec2(point.x * c - point.y * s, point.x * s + point.y * c);
}

void main()
{
    vec3 point = corner;
    point.yz = turned(point.yz, weights.x * headAndFlaps.x + weights.y * swingAndShade.x);
    point.zx = turned(point.zx, weights.x * headAndFlaps.y);
    point.xy = turned(point.xy, dot(weights.zw, headAndFlaps.zw));
    point += pivot;
    // The model looks along -z, with y pointing down.
    point.zx = turned(point.zx, neckAndHeading.w);
    emit(viewProjection * vec4(neckAndHeading.xyz - point * unit, 1.0), vec3(skinCoordinates, 0.0),
         swingAndShade.y, vec3(1.0), false);
}
