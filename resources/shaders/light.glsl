// Shared by the vertex shaders whose surfaces are lit, shadowed and fogged.

uniform mat4 viewProjection;
uniform vec4 litFog; // The colour, and the density.
uniform vec4 shadowFog;
uniform vec3 sunTint;
uniform vec3 shadowTint;

out vec3 coordinatesAndFog;
flat out vec4 tintAndLayer;
flat out vec3 fogColour;

// A negative shade means that the surface is in shadow.
void emit(vec4 position, vec3 coordinates, float shade, vec3 tint, bool glows)
{
    bool lit = shade > 0.0;
    vec4 fog = lit ? litFog : shadowFog;
    gl_Position = position;
    coordinatesAndFog = vec3(coordinates.xy, -1.442695 * fog.a * position.w);
    tintAndLayer = vec4(glows ? tint : tint * abs(shade) * (lit ? sunTint : shadowTint), coordinates.z);
    fogColour = fog.rgb;
}
